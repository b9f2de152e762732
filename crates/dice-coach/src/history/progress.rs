//! What a person's decisions have cost, game after game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use dice_core::words::{self, digits};
use dice_core::{Chart, Unit};
use serde::Serialize;

use crate::Past;
use crate::study::Study;

/// How many charts are shown, and how many rows each has.
const MOST_CHARTS: usize = 8;
const MOST_ROWS: usize = 8;
/// A habit has a trend if it costs this many times as much in one half of the games as in the other.
const CLEAR_CHANGE: f64 = 1.5;
const FEWEST_FOR_A_TREND: usize = 4;
/// A habit is left out if it is less than this share of all that was lost.
const LEAST_SHARE: f64 = 0.1;

/// One person at one game.
#[derive(Debug, Serialize)]
pub(super) struct Progress {
    player: String,
    game: &'static str,
    edition: Option<String>,
    /// `chance` or `points`.
    unit: &'static str,
    /// The mean cost of a decision in each game, oldest first.
    lost: Vec<f64>,
    /// The costliest first.
    habits: Vec<HabitTrend>,
    #[serde(skip)]
    chart: Chart,
}

#[derive(Debug, Serialize)]
struct HabitTrend {
    habit: String,
    /// Its mean cost for a decision, in the earlier half of the games and in the later.
    earlier: f64,
    later: f64,
    trend: Trend,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Trend {
    Growing,
    Steady,
    Fading,
}

/// `games` come oldest first. Those who have played most come first.
pub(super) fn of<'a>(
    games: impl Iterator<Item = &'a Past>,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<Progress> {
    let mut all = BTreeMap::<_, (&str, &Past, Vec<&Study>)>::new();
    for past in games {
        for (player, study) in past.studied().filter(|(player, _)| is_wanted(player)) {
            let key = (words::fold(player), past.name(), study.unit.name());
            all.entry(key).or_insert((player, past, Vec::new())).2.push(study);
        }
    }
    let progress = |(player, past, studies): (&str, &Past, Vec<&Study>)| {
        let habits = habits(&studies);
        Progress {
            player: player.to_owned(),
            game: past.game,
            edition: past.edition.clone(),
            unit: studies[0].unit.name(),
            lost: studies.iter().map(|&study| mean(&[study], |it| it.lost)).collect(),
            chart: chart(&format!("{player} at {}", past.title), &studies, &habits),
            habits,
        }
    };
    let mut all: Vec<_> = all.into_values().map(progress).collect();
    all.sort_by_key(|progress| Reverse(progress.lost.len()));
    all
}

pub(super) fn charts(all: &[Progress]) -> impl Iterator<Item = Chart> {
    all.iter().take(MOST_CHARTS).map(|progress| progress.chart.clone())
}

/// The mean of some cost, for a decision.
fn mean(studies: &[&Study], cost: impl Fn(&Study) -> f64) -> f64 {
    let decisions: u32 = studies.iter().map(|study| study.decisions).sum();
    studies.iter().fold(0.0, |sum, study| sum + cost(study)) / f64::from(decisions.max(1))
}

fn habits(studies: &[&Study]) -> Vec<HabitTrend> {
    let names: BTreeSet<_> = studies.iter().flat_map(|study| study.habits.keys()).collect();
    let (earlier, later) = studies.split_at(studies.len() / 2);
    let trend = |habit: &String| {
        let cost = |part| mean(part, |study| study.habits.get(habit).copied().unwrap_or(0.0));
        let (earlier, later) = (cost(earlier), cost(later));
        let trend = match studies.len() >= FEWEST_FOR_A_TREND {
            true if later > CLEAR_CHANGE * earlier => Trend::Growing,
            true if earlier > CLEAR_CHANGE * later => Trend::Fading,
            _ => Trend::Steady,
        };
        let counts = cost(studies) >= LEAST_SHARE * mean(studies, |study| study.lost);
        counts.then(|| HabitTrend { habit: habit.clone(), earlier, later, trend })
    };
    let mut habits: Vec<_> = names.into_iter().filter_map(trend).collect();
    habits.sort_by(|a, b| (b.earlier + b.later).total_cmp(&(a.earlier + a.later)));
    habits
}

fn chart(who: &str, studies: &[&Study], habits: &[HabitTrend]) -> Chart {
    let size = studies.len().div_ceil(MOST_ROWS);
    let costs = || studies.chunks(size).map(|part| mean(part, |study| study.lost));
    let most = costs().fold(f64::MIN_POSITIVE, f64::max);
    let (what, scale, sign) = match studies[0].unit {
        Unit::Chance => ("chance of winning", 100.0, "%"),
        _ => ("points", 1.0, ""),
    };
    let mut chart = Chart::new(format!("{who}: the {what} given up in a decision"));
    for (first, cost) in (1..).step_by(size).zip(costs()) {
        let label = match (first + size - 1).min(studies.len()) {
            last if last == first => format!("Game {}", digits(first as u64)),
            last => format!("Games {} to {}", digits(first as u64), digits(last as u64)),
        };
        chart = chart.row(label, format!("{:.2}{sign}", scale * cost), Some(cost / most));
    }
    let describe = |it: &HabitTrend| match it.trend {
        Trend::Growing => format!("{} (growing)", it.habit),
        Trend::Steady => it.habit.clone(),
        Trend::Fading => format!("{} (fading)", it.habit),
    };
    match &Vec::from_iter(habits.iter().map(describe))[..] {
        [] => chart,
        habits => chart.note(format!("Habits: {}.", habits.join(", "))),
    }
}
