//! The documents of an archive: the README, and all that can be reached from it by links.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// The files' paths from the root, in order. A link that leads nowhere is an error.
pub(super) fn files(root: &Path) -> Result<BTreeSet<String>> {
    let mut files = BTreeSet::new();
    for start in ["README.md", "LICENSE", "docs"] {
        gather(root, start, &mut files)?;
    }
    Ok(files)
}

fn gather(root: &Path, name: &str, files: &mut BTreeSet<String>) -> Result<()> {
    let path = root.join(name);
    if fs::metadata(&path).with_context(|| format!("there is no {name}"))?.is_dir() {
        for entry in fs::read_dir(path)? {
            gather(root, &format!("{name}/{}", entry?.file_name().display()), files)?;
        }
    } else if files.insert(name.to_owned()) && name.ends_with(".md") {
        for link in fs::read_to_string(path)?.split("](").skip(1) {
            let link = link.split([')', '#']).next().unwrap_or_default();
            if !link.is_empty() && !link.contains(':') {
                gather(root, &resolve(name, link), files).with_context(|| format!("in {name}"))?;
            }
        }
    }
    Ok(())
}

/// Where a link on a page leads, from the root.
fn resolve(page: &str, link: &str) -> String {
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_link_leads_to_a_file_in_the_archive() {
        let files = super::files(crate::workspace::root()).unwrap();
        for linked in ["docs/browser-table.png", "crates/dice-core/examples/pig/game.rs"] {
            assert!(files.contains(linked), "{linked}");
        }
    }
}
