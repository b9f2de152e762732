//! The chance of winning the match, for hints and the review.

use dice_bidding::Action;
use dice_bidding::tactics::{self, Prospect, Prospects};

use super::Duel;
use super::book::{match_chance, round_chance};
use super::style::Style;
use super::table::Step;
use crate::round::Seen;

impl Duel<'_> {
    /// How the player stands, and on their turn the moves worth a thought, with `asked`.
    pub(crate) fn prospects(&self, asked: Option<Action>) -> Prospects {
        let [own, theirs] = [self.dice[self.player], self.dice[1 - self.player]];
        let (won, lost) = (1.0 - match_chance([theirs - 1, own]), match_chance([own - 1, theirs]));
        let in_match = |round: f32| lost + f64::from(round.clamp(0.0, 1.0)) * (won - lost);
        let (table, style) = (&self.book.table, self.style());

        let Some(hand) = self.hand.filter(|_| self.history.mover() == self.player) else {
            let worth = in_match(self.chance_in_round(style));
            return Prospects { worth, is_exact: false, options: Vec::new() };
        };
        let (lookahead, page) = (self.lookahead(style, hand), self.book.page(self.history));
        let mut steps: Vec<_> = lookahead.candidates().collect();
        steps.extend(page.mix(hand).map(|(step, _)| step).chain(asked.map(|mv| table.step(mv))));
        steps.sort_by_key(|step| step.0);
        steps.dedup();
        let weigh = |step| Prospect {
            action: table.action(step),
            worth: in_match(lookahead.worth(step)),
            share: (style == Style::Balanced && !self.is_disproven())
                .then(|| page.share(hand, step).into()),
        };
        let options: Vec<_> = steps.into_iter().map(weigh).collect();
        let worth = options.iter().map(|option| option.worth).fold(0.0, f64::max);
        Prospects { worth, is_exact: false, options }
    }

    /// The chance of winning the round, over every hand if the view shows none.
    fn chance_in_round(&self, style: Style) -> f32 {
        let opener = round_chance(self.dice) as f32;
        let with = |hand| self.lookahead(style, hand).standing();
        let hands = self.book.table.hands[self.player].iter().enumerate();
        match self.hand {
            Some(hand) => with(hand),
            None if style == Style::Balanced => [opener, 1.0 - opener][self.player],
            None => hands.map(|(hand, holding)| holding.chance * with(hand)).sum(),
        }
    }

    /// A hint: `chosen` and why, and what the rival has given away.
    pub(crate) fn explain(&self, chosen: Action) -> String {
        let (style, step) = (self.style(), self.book.table.step(chosen));
        let bid = if step == Step::CALL { self.history.last() } else { Some(step) };
        let read = |(hand, bid)| self.lookahead(style, hand).chance(bid).into();
        let (prospects, read) = (self.prospects(Some(chosen)), self.hand.zip(bid).map(read));
        tactics::explain(Seen(self.view), Some(chosen), &prospects, read)
            + match style {
                Style::Balanced => "",
                Style::Literal => " Your rival has been bidding just what they hold.",
                Style::Trusting => " Your rival has been taking your bids at their word.",
            }
    }
}
