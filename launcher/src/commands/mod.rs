//! One module for each command.

pub(crate) mod contest;
pub(crate) mod history;
pub(crate) mod odds;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod replay;
pub(crate) mod resume;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod serve;
pub(crate) mod simulate;
