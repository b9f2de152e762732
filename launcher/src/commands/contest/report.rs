//! The results of a contest, as text and as JSON.

use dice_contest::{Conduct, Standing, Standings};
use dice_core::words::{count, digits};
use dice_core::{Chart, Estimate};
use serde_json::{Value, json};

use crate::draw::{self, Look, Page};
use crate::failure::Failure;
use crate::series::{Ending, Plan};

/// The columns for a name, and for each rival, in the table of who beat whom.
const NAME: usize = 20;
const CELL: usize = 4;

pub(super) struct Report<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) standings: Standings,
    pub(super) ending: Ending,
}

impl Report<'_> {
    fn name(&self, player: usize) -> &str {
        &self.plan.lineup[player].name
    }

    fn conduct(&self) -> impl Iterator<Item = (usize, &Conduct)> {
        self.ending.outcome.conduct.iter().enumerate()
    }

    fn is_interrupted(&self) -> bool {
        matches!(self.ending.trouble, Err(Failure::Interrupted))
    }

    pub(super) fn rows(&self, look: Look) -> Vec<String> {
        let (Plan { rulebook, seed, setup, .. }, ranking) = (self.plan, self.standings.ranking());
        let (games, seconds) =
            (count(self.standings.games(), "game"), self.ending.elapsed.as_secs_f64());
        let mut text = format!(
            "{games} at tables of {} in {seconds:.2} s, with --seed {seed}.",
            setup.seats()
        );
        text.extend(rulebook.changes().iter().map(|change| format!("\nHouse rule: {change}.")));
        if self.is_interrupted() {
            text +=
                &format!("\nInterrupted: {} were planned.", digits(self.ending.outcome.planned));
        }
        let mut page = Page::new("contest", format!("A contest of {}", rulebook.title()), text);
        page.charts.extend((!ranking.is_empty()).then(|| self.chart(&ranking)));
        let blocks = [page.rows(look), self.who_beat_whom(&ranking, look), self.forfeits(look)];
        Vec::from_iter(blocks.into_iter().filter(|block| !block.is_empty())).join(&String::new())
    }

    fn chart(&self, ranking: &[Standing]) -> Chart {
        let mut chart = Chart::new("Games won");
        for (number, standing) in (1..).zip(ranking) {
            let Estimate { mean, low, high, .. } = standing.win_rate;
            let [mean, low, high] = [mean, low, high].map(|share| share * 100.0);
            let doubt = match standing.places.clone().into_inner() {
                (best, worst) if best < worst => format!("  could be {best} to {worst}"),
                _ => String::new(),
            };
            let label = format!("{number:>3} {}", self.name(standing.player));
            chart = chart.row(label, format!("{mean:5.1}% ({low:.1} to {high:.1}){doubt}"), None);
        }
        chart = chart.note("In brackets: 95% confidence intervals.");
        match ranking.iter().all(|standing| standing.places.start() == standing.places.end()) {
            true => chart,
            false => chart.note(
                "Where a place could be another, the difference is too small to tell. More --games \
                 may settle it.",
            ),
        }
    }

    /// A grid in as many blocks as the width calls for.
    fn who_beat_whom(&self, ranking: &[Standing], look: Look) -> Vec<String> {
        let names = draw::widest(ranking.iter().map(|it| self.name(it.player))).min(NAME);
        let numbered: Vec<_> = (1..).zip(ranking.iter().map(|it| it.player)).collect();
        let cell = |player: usize, rival: usize| match self.standings.pair(player, rival).wins {
            [0, 0] => format!("{:>CELL$}", "-"),
            [won, lost] => format!("{:>CELL$.0}", 100.0 * won as f64 / (won + lost) as f64),
        };
        let block = |rivals: &[(usize, usize)]| {
            let top =
                String::from_iter(rivals.iter().map(|(number, _)| format!("{number:>CELL$}")));
            let row = |&(number, player): &(usize, usize)| {
                let name = draw::pad(&draw::clip(self.name(player), names), names);
                let cells = String::from_iter(rivals.iter().map(|&(_, rival)| cell(player, rival)));
                format!("  {number:>3} {name}{cells}")
            };
            let top = draw::dim(&(" ".repeat(names + 6) + &top));
            Vec::from_iter([top].into_iter().chain(numbered.iter().map(row)))
        };
        let title =
            "Who beat whom: of the games that just one of two won, the row's share in percent";
        let blocks = numbered.chunks((look.width().saturating_sub(names + 6) / CELL).max(1));
        let title = draw::wrap(title, look.width()).into_iter().filter(|_| !ranking.is_empty());
        title.chain(blocks.flat_map(block)).collect()
    }

    fn forfeits(&self, look: Look) -> Vec<String> {
        let account = |(player, conduct): (usize, &Conduct)| {
            let (first, name) = (conduct.first_forfeit.as_ref()?, self.name(player));
            let fate = if conduct.is_withdrawn {
                ", and was withdrawn: its games count for nobody"
            } else {
                ""
            };
            let games = count(conduct.forfeits, "game");
            let text =
                format!("{name} forfeited {games}{fate}. In the first it {}", first.fault.cause);
            // A command that was wrapped couldn't be copied.
            let command = format!("  {}", self.plan.command_for(&first.fixture));
            Some(
                [draw::wrap(&dice_core::words::printable(&text), look.width()), vec![command]]
                    .concat(),
            )
        };
        Vec::from_iter(self.conduct().filter_map(account)).join(&String::new())
    }

    pub(super) fn object(&self) -> Value {
        let (Plan { rulebook, seed, setup, .. }, ranking) = (self.plan, self.standings.ranking());
        let standing = |player: usize| ranking.iter().find(|it| it.player == player);
        let unranked =
            self.conduct().map(|(player, _)| player).filter(|&it| standing(it).is_none());
        let entrant = |player: usize| {
            let (conduct, standing) = (&self.ending.outcome.conduct[player], standing(player));
            let rate = standing.map_or(Estimate::share(0, 0), |it| it.win_rate);
            let first_forfeit = conduct.first_forfeit.as_ref().map(|first| {
                json!({"cause": first.fault.cause, "command": self.plan.command_for(&first.fixture)})
            });
            json!({
                "name": self.name(player),
                "games": standing.map_or(0, |it| it.games),
                "wins": standing.map_or(0, |it| it.wins),
                "win_rate": rate.mean,
                "interval": [rate.low, rate.high],
                "places": standing.map(|it| [it.places.start(), it.places.end()]),
                "forfeits": conduct.forfeits,
                "first_forfeit": first_forfeit,
                "withdrawn": conduct.is_withdrawn,
            })
        };
        let ranked: Vec<_> = ranking.iter().map(|it| it.player).collect();
        let pairs =
            (1..).zip(&ranked).flat_map(|(next, &a)| ranked[next..].iter().map(move |&b| (a, b)));
        let pair = |(a, b)| {
            let (pair, players) = (self.standings.pair(a, b), [self.name(a), self.name(b)]);
            json!({"players": players, "games": pair.games, "wins": pair.wins, "too_close": pair.is_too_close})
        };
        json!({
            "game": rulebook.info().id,
            "edition": rulebook.edition_name(),
            "seats": setup.seats(),
            "games": self.standings.games(),
            "seconds": self.ending.elapsed.as_secs_f64(),
            "seed": seed,
            "interrupted": self.is_interrupted(),
            "ranking": Value::from_iter(ranked.iter().copied().chain(unranked).map(entrant)),
            "pairs": Value::from_iter(pairs.map(pair)),
        })
    }
}
