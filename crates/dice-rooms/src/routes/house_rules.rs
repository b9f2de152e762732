//! Reading the form of house rules, and the page on which a table's are changed.

use dice_core::Rulebook;
use http::StatusCode;

use super::form::Form;
use super::problem::Problem;
use super::response::Response;
use super::visitor::Visit;
use crate::pages::{self, RulesForm};
use crate::registry::RegistryError;
use crate::room::Action;

/// Reads the rules that a form lays over those `in_force`. Gives the form as it is to be shown
/// again, and the rules unless it must be.
pub(super) fn read(in_force: &Rulebook, form: &Form) -> (RulesForm, Option<Rulebook>) {
    if form.get("standard").is_some() {
        return (RulesForm { is_open: true, ..RulesForm::of(&in_force.standard()) }, None);
    }
    let mut filled = RulesForm::of(in_force);
    for (key, value) in &mut filled.values {
        form.get(&RulesForm::field_of(key)).unwrap_or(&key.value).trim().clone_into(value);
    }
    // A field that names no rule is passed on too, for the game to refuse.
    let changes: Vec<_> = form
        .with_prefix("rule-")
        .filter(|(key, typed)| {
            !filled.values.iter().any(|(rule, _)| rule.key == *key && rule.value == *typed)
        })
        .collect();
    filled.is_open = !changes.is_empty();
    let rulebook = in_force.amended(&changes).inspect_err(|error| {
        let is_to_blame = |change: &&(&str, &str)| {
            in_force.has_rule(change.0)
                && in_force.amended(&[**change]).as_ref().err() == Some(error)
        };
        let key = changes.iter().find(is_to_blame).map(|change| change.0.to_owned());
        // The form shows no keys, and puts the message beside the field that is to blame.
        let message = error.to_string();
        let reason = key.as_deref().and_then(|key| message.strip_prefix(key));
        let message = reason.map_or(message.clone(), |reason| format!("This{reason}"));
        filled.error = Some((key, in_force.in_plain_words(&message)));
    });
    let Ok(rulebook) = rulebook else { return (filled, None) };
    filled.rulebook = rulebook.clone();
    if !changes.is_empty() {
        let (known, mut warnings) = (in_force.warnings(), rulebook.warnings());
        warnings.retain(|warning| !known.contains(warning));
        filled.warning = Some(in_force.in_plain_words(&warnings.join("; ")))
            .filter(|warning| !warning.is_empty());
    }
    let is_accepted = filled.warning.as_ref().is_none_or(|it| it == form.text("warned"));
    (filled, is_accepted.then_some(rulebook))
}

/// The status of a form that is shown again.
pub(super) fn status(form: &Form) -> StatusCode {
    if form.get("standard").is_some() { StatusCode::OK } else { StatusCode::UNPROCESSABLE_ENTITY }
}

/// Shows the host the form, or takes it if it was sent.
pub(super) fn edit(form: Option<Form>, visit: Visit<'_>) -> Result<Response, Problem> {
    let Visit { visitor, code, shared } = visit;
    let by = visitor.device;
    let in_force = shared.read(|room, _| room.rules_to_change(by));
    let in_force = in_force.map_err(RegistryError::Denied)?;
    let show = |status, filled| {
        Response::page(status, pages::house_rules(visitor.base(), in_force.title(), code, &filled))
    };
    let Some(form) = form else { return Ok(show(StatusCode::OK, RulesForm::of(&in_force))) };
    let (filled, rulebook) = read(&in_force, &form);
    let Some(rulebook) = rulebook else { return Ok(show(status(&form), filled)) };
    // Guests who join while the host is typing don't make the form stale.
    let set =
        shared.change(|room| room.act(by, Some(room.moment()), Action::SetRules(rulebook.clone())));
    set.map_err(RegistryError::Denied)?;
    Ok(visitor.with_rules_cookie(Response::redirect(visitor.base().table(code)), &rulebook))
}
