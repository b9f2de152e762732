//! A named set of house rules.

/// What an edition is called. All of it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edition {
    /// The name on the command line and in addresses: `pub-liars-dice`.
    pub name: String,
    /// The name that people read: `Pub Liar's Dice`.
    pub title: String,
    /// What it is, in a few words.
    pub about: String,
    /// Other names by which people know it.
    pub also_called: Vec<String>,
}
