//! The expert for two players with up to five dice each, and no calls of exact.
//!
//! Such a round is simply won or lost, so each pair of hand sizes is a game of its own, whatever
//! the stakes. The expert plays it by the [`book`] until the rival has shown a [`style`], and then
//! by a [`lookahead`] against that style for as long as the rival keeps to it.

mod book;
mod coach;
mod lookahead;
mod style;
mod table;
#[cfg(test)]
mod tests;

use dice_bidding::Action;
use dice_core::{Rng, Seat};

use crate::View;
use book::Book;
use lookahead::Lookahead;
use style::Style;
use table::{History, MOST_DICE, Step};

/// How much of the chance to win a round the expert gives up, while leaning, to keep to the book.
const CAUTION: f32 = 0.03;

/// A round that the book covers, as one of its players stands.
pub(crate) struct Duel<'a> {
    view: View<'a>,
    book: &'static Book,
    history: History,
    /// Each player's dice, the opener's first, and which of the two this is.
    dice: [u32; 2],
    player: usize,
    /// The number of the player's hand, if the view shows it.
    hand: Option<usize>,
    pub(crate) rival: Seat,
}

impl<'a> Duel<'a> {
    /// The round in `view` for `seat`, if they are in it and the book covers it.
    pub(crate) fn of(view: View<'a>, seat: Seat) -> Option<Self> {
        if view.rules().calza
            || view.public.raising(seat) != dice_bidding::Raising::HalvedOnes
            || view.dice() > 2 * MOST_DICE
        {
            return None;
        }
        let rival = view.public.next_with_dice(seat)?;
        let opener = view.bids().first().map(|placed| placed.seat).or(view.public.turn)?;
        let player = usize::from(seat != opener);
        let mut dice = [seat, rival].map(|seat| view.held()[seat.index()]);
        dice.rotate_left(player);
        let fits = dice.iter().all(|dice| (1..=MOST_DICE).contains(dice));
        let book = (fits && dice[0] + dice[1] == view.dice()).then(|| Book::of(dice))?;
        let steps = view.bids().iter().map(|placed| book.table.step(Action::Bid(placed.bid)));
        let history = steps.fold(History::default(), History::then);
        let hand = view.own.filter(|&(viewer, _)| viewer == seat);
        let hand = hand.and_then(|(_, hand)| book.table.number(player, hand));
        Some(Self { view, book, history, dice, player, hand, rival })
    }

    /// The move on turn. There is none where the book would call a bid that the hand proves true,
    /// as it may where good play never leads.
    pub(crate) fn choose(&self, rng: &mut Rng) -> Option<Action> {
        let (hand, table) = (self.hand?, &self.book.table);
        if self.is_disproven() {
            return Some(Action::Liar);
        }
        let (page, style) = (self.book.page(self.history), self.style());
        let step = if style != Style::Balanced {
            let lookahead = self.lookahead(style, hand);
            let appeal = |step| (step, lookahead.worth(step) + CAUTION * page.share(hand, step));
            lookahead.candidates().map(appeal).max_by(|a, b| a.1.total_cmp(&b.1))?.0
        } else {
            let mut ticket = rng.below(256) as f32 / 256.0;
            let is_drawn = |&(_, share): &(Step, f32)| {
                ticket -= share;
                ticket < 0.0
            };
            page.mix(hand).find(is_drawn)?.0
        };
        (step != Step::CALL || self.needed() != Some(0)).then(|| table.action(step))
    }

    /// How many of the rival's dice the last bid needs.
    fn needed(&self) -> Option<u32> {
        let last = self.view.last_bid()?;
        Some(last.quantity.saturating_sub(last.count_in(self.view.hand(), self.view.wild())))
    }

    /// Whether a call is sure to win. The book may raise even so, if it thinks that as sure.
    fn is_disproven(&self) -> bool {
        self.needed() > Some(self.dice[1 - self.player])
    }

    fn lookahead(&self, style: Style, hand: usize) -> Lookahead<'static> {
        Lookahead::new(self.book, style, self.history, self.player, hand)
    }

    /// The style that the rival has shown, unless this round's bids belie it.
    fn style(&self) -> Style {
        let fits =
            |style: &Style| !style.range(self.book, self.history, 1 - self.player).is_empty();
        let shown = Style::shown_by(self.rival, &self.view.public.earlier);
        shown.filter(fits).unwrap_or(Style::Balanced)
    }
}
