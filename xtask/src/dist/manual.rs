//! The man page. It holds every command, where `clap_mangen` alone would make a page for each.

use std::io::Write;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

pub(super) fn render(dice: Command) -> Result<Vec<u8>> {
    let (man, mut page) = (Man::new(dice.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;

    writeln!(page, ".SH COMMANDS")?;
    for command in dice.get_subcommands() {
        let name = format!("dice {}", command.get_name());
        writeln!(page, ".SS \"{name}\"")?;
        let command = command.clone().bin_name(name).disable_help_flag(true);
        let (man, mut sections) = (Man::new(command), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        for line in String::from_utf8(sections)?.lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }

    let examples = dice.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.trim_start_matches("Examples:\n").replace('-', "\\-");
    writeln!(page, ".SH EXAMPLES\n.nf\n{examples}\n.fi")?;
    Ok(page)
}
