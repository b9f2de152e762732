//! Something to read: rules, help, odds or history.

use console::style;
use dice_core::{Chart, Rulebook};

use super::{Look, clip, pad, widest, wrap};

pub(crate) struct Page {
    /// The `event` key of the page in JSON.
    pub(crate) kind: &'static str,
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) charts: Vec<Chart>,
}

impl Page {
    pub(crate) fn new(
        kind: &'static str,
        title: impl Into<String>,
        text: impl Into<String>,
    ) -> Self {
        Self { kind, title: title.into(), text: text.into(), charts: Vec::new() }
    }

    pub(crate) fn rules(rulebook: &Rulebook) -> Self {
        Self::new("rules", format!("The rules of {}", rulebook.title()), rulebook.text())
    }

    /// The title and the body.
    pub(crate) fn rows(&self, look: Look) -> Vec<String> {
        [look.header(&self.title, ""), self.body(look)].concat()
    }

    pub(crate) fn body(&self, look: Look) -> Vec<String> {
        let text = (!self.text.is_empty()).then(|| wrap(&self.text, look.width()));
        let charts = self.charts.iter().map(|each| chart(each, look));
        text.into_iter().chain(charts).collect::<Vec<_>>().join(&String::new())
    }
}

fn chart(chart: &Chart, look: Look) -> Vec<String> {
    let width = look.width();
    let labels = widest(chart.rows.iter().map(|row| &row.label)).min(width / 2);
    let values = widest(chart.rows.iter().filter(|row| row.bar.is_some()).map(|row| &row.value));
    let room = width.saturating_sub(labels + values + 6).min(40);

    let mut rows = wrap(&style(&chart.title).bold().to_string(), width);
    for row in &chart.rows {
        let label = pad(&clip(&row.label, labels), labels);
        let value = match row.bar.map(|share| look.bar(share, room)) {
            Some(bar) if !bar.is_empty() => {
                format!("{:>values$}  {}", row.value, style(bar).cyan())
            }
            Some(_) => format!("{:>values$}", row.value),
            None => row.value.clone(),
        };
        let lines = wrap(&value, width.saturating_sub(labels + 4).max(8));
        let labels = std::iter::once(label).chain(std::iter::repeat(" ".repeat(labels)));
        rows.extend(labels.zip(lines).map(|(label, line)| format!("  {label}  {line}")));
    }
    rows.extend(chart.notes.iter().flat_map(|note| wrap(note, width)));
    rows
}
