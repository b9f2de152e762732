//! The chance of winning a round with one hand, against a rival of one style.

use super::book::Book;
use super::style::{Range, Style};
use super::table::{History, Holding, Step, Tally};

/// So many rungs above any bid hold a raise on every face.
const NEARBY: usize = 11;
/// The chance of being true above which a jump past those is worth a thought.
const PLAUSIBLE: f32 = 0.4;
/// How much likelier a line must be for each further bid of one's own that is looked into.
const NARROWING: f32 = 2.0;

pub(super) struct Lookahead<'a> {
    book: &'a Book,
    style: Style,
    history: History,
    player: usize,
    hand: usize,
    own: &'a Holding,
    theirs: &'a [Holding],
    range: Range,
    tally: Tally,
    /// How likely a raise by the rival must be for the answers to it to be looked into.
    least: f32,
}

impl<'a> Lookahead<'a> {
    /// For `player` with `hand`, after bids that a rival of this style may have made.
    pub(super) fn new(
        book: &'a Book,
        style: Style,
        history: History,
        player: usize,
        hand: usize,
    ) -> Self {
        let (own, theirs) = (&book.table.hands[player][hand], &book.table.hands[1 - player]);
        let (range, mut tally) = (style.range(book, history, 1 - player), Tally::default());
        range.iter().for_each(|&(hand, weight)| tally.add(&theirs[hand], weight));
        // The balanced style is only the coach's, who has more time than a simulated player.
        let least = if style == Style::Balanced { 0.002 } else { 0.3 };
        Self { book, style, history, player, hand, own, theirs, range, tally, least }
    }

    /// The chance that the bid on a rung is true.
    pub(super) fn chance(&self, bid: Step) -> f32 {
        self.tally.backing(self.book.table.bid(bid), self.own).min(1.0)
    }

    /// The moves that are worth a thought, on the player's turn.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Step> {
        let raises = self.book.table.raises(self.history).enumerate();
        let raises = raises.filter(|&(rank, step)| rank < NEARBY || self.chance(step) >= PLAUSIBLE);
        raises.map(|(_, step)| step).chain(self.history.last().map(|_| Step::CALL))
    }

    /// The chance of winning by a move, on the player's turn.
    pub(super) fn worth(&self, step: Step) -> f32 {
        match self.history.last().filter(|_| step == Step::CALL) {
            Some(last) => self.against(last, &self.tally),
            None => self.after_bid(self.history.then(step), &self.range, self.least),
        }
    }

    /// The chance of winning, whoever's turn it is.
    pub(super) fn standing(&self) -> f32 {
        if self.history.mover() == self.player {
            return self.candidates().map(|step| self.worth(step)).fold(0.0, f32::max);
        }
        self.after_bid(self.history, &self.range, self.least)
    }

    /// The weight of the hands in `tally` against which it is right to call `bid`.
    fn against(&self, bid: Step, tally: &Tally) -> f32 {
        let (bid, total) = (self.book.table.bid(bid), tally.total());
        // The totals of two faces differ by rounding, which must not hide a certain loss.
        let is_proven = u32::from(self.own.support[bid.face.index()]) >= bid.quantity;
        if is_proven { 0.0 } else { (total - tally.backing(bid, self.own)).max(0.0) }
    }

    /// A guess at the weight of the hands in `tally` that `bid` beats: those that make it true, less
    /// as much as it is too safe to be called.
    fn guess(&self, bid: Step, tally: &Tally) -> f32 {
        let safety = (self.book.table.odds[usize::from(bid.0)] - 0.5).max(0.0);
        tally.backing(self.book.table.bid(bid), self.own) - safety * tally.total()
    }

    /// The weight of the hands in `range` that are beaten, with the rival to move.
    fn after_bid(&self, history: History, range: &Range, least: f32) -> f32 {
        let (table, forecast) = (&self.book.table, self.style.forecast(self.book, history));
        let mut tallies = [Tally::default(); Step::CALL.0 as usize + 1];
        let mut answers = Vec::with_capacity(range.len());
        for &(hand, weight) in range {
            forecast.moves(hand, |step, share| {
                tallies[usize::from(step.0)].add(&self.theirs[hand], weight * share);
                answers.push((step, hand, weight * share));
            });
        }
        let called = &tallies[usize::from(Step::CALL.0)];
        let called = history.last().map_or(0.0, |own| called.backing(table.bid(own), self.own));
        let raised = table.raises(history).map(|step| (step, &tallies[usize::from(step.0)]));
        let raised = raised.filter(|(_, tally)| tally.total() > 0.0).map(|(step, tally)| {
            let (history, call) = (history.then(step), self.against(step, tally));
            let raises = table.raises(history).take(NEARBY);
            if tally.total() < least {
                return raises.map(|raise| self.guess(raise, tally)).fold(call, f32::max);
            }
            let answers = answers.iter().filter(|answer| answer.0 == step);
            let range = answers.map(|&(_, hand, weight)| (hand, weight)).collect();
            let worth = |raise| self.after_bid(history.then(raise), &range, least * NARROWING);
            if self.style != Style::Balanced {
                return raises.map(worth).fold(call, f32::max);
            }
            // Against the book, its own moves are as good as any, and far fewer.
            let mix = self.book.page(history).mix(self.hand);
            let moves = mix
                .map(|(step, share)| share * if step == Step::CALL { call } else { worth(step) });
            call.max(moves.sum())
        });
        called + raised.sum::<f32>()
    }
}
