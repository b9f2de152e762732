//! End-to-end tests: the real binary, through pipes and in a pseudo-terminal.

mod analysis;
mod coach;
mod command_line;
mod contest;
mod editions;
#[cfg(unix)]
mod evening;
mod house_rules;
#[cfg(unix)]
mod input;
mod json;
mod manual;
mod released;
mod review;
#[cfg(unix)]
mod rules_menu;
mod saves;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod secrecy;
mod strategies;
mod support;
mod transcripts;
