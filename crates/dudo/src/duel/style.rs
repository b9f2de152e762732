//! The ways in which a rival may play, and what it takes to believe in one.

use dice_bidding::{Action, ShownMove};
use dice_core::Seat;

use super::book::{Book, Page};
use super::table::{History, MOST_DICE, Step, Table, Tally};

/// How often a balanced rival is supposed to make a bid that the book doesn't, for each die that
/// backs it and one more.
const SURPRISE: f32 = 0.002;

/// Evidence is counted in bits. No move gives more than this, as there are other ways to play well
/// than the book's.
const MOST_BY_A_MOVE: f32 = 2.0;
/// What it takes to lean on a style.
const CONVINCING: f32 = 6.0;
/// The most that is kept, and what a move against the style costs. So one such move ends the
/// leaning, however long it has paid.
const MOST_EVIDENCE: f32 = 9.0;
const CONTRADICTION: f32 = 5.0;

/// Some hands of one player, by number, each with a weight.
pub(super) type Range = Vec<(usize, f32)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Plays by the book.
    Balanced,
    /// Goes by their own dice, and bids what they have.
    Literal,
    /// Takes the other to be literal, and makes the move that is likeliest to be right if they are.
    Trusting,
}

impl Style {
    /// The style that `rival` has shown in earlier rounds for two, if it can be leant on.
    pub(super) fn shown_by(rival: Seat, earlier: &[ShownMove]) -> Option<Self> {
        let mut evidence = [(Self::Trusting, 0.0), (Self::Literal, 0.0_f32)];
        for round in earlier.split_inclusive(|shown| !matches!(shown.action, Action::Bid(_))) {
            let dice = [round[0].hand.len(), round[1].hand.len()];
            if dice[0] + dice[1] != round[0].dice || dice[0].max(dice[1]) > MOST_DICE {
                continue;
            }
            let (book, mut history) = (Book::of(dice), History::default());
            let player = usize::from(round[0].seat != rival);
            let Some(hand) = book.table.number(player, round[player].hand) else { continue };
            for shown in round {
                let step = book.table.step(shown.action);
                if shown.seat == rival {
                    let surprise = -book.page(history).share(hand, step).log2();
                    for (style, bits) in &mut evidence {
                        let fits = style.forecast(book, history).share(hand, step) > 0.0;
                        let news = if fits { surprise.min(MOST_BY_A_MOVE) } else { -CONTRADICTION };
                        *bits = (*bits + news).clamp(0.0, MOST_EVIDENCE);
                    }
                }
                history = history.then(step);
            }
        }
        let best = evidence.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.filter(|&(_, bits)| bits >= CONVINCING).map(|(style, _)| style)
    }

    /// The hands with which `player` would have made their bids, in this style. There may be none.
    pub(super) fn range(self, book: &Book, history: History, player: usize) -> Range {
        let hands = &book.table.hands[player];
        let mut range: Range = hands.iter().map(|holding| holding.chance).enumerate().collect();
        for (before, step) in history.bids_of(player) {
            let (forecast, face) = (self.forecast(book, before), book.table.bid(step).face);
            let surprise = if self == Self::Balanced { SURPRISE } else { 0.0 };
            range.retain_mut(|(hand, weight)| {
                let backing = f32::from(hands[*hand].support[face.index()] + 1);
                *weight *= forecast.share(*hand, step) + surprise * backing;
                *weight > 0.0
            });
            let total: f32 = range.iter().map(|(_, weight)| weight).sum();
            range.iter_mut().for_each(|(_, weight)| *weight /= total);
        }
        range
    }

    /// What a player of this style does after `history`.
    pub(super) fn forecast(self, book: &Book, history: History) -> Forecast<'_> {
        let table = &book.table;
        match self {
            Self::Balanced => Forecast::Balanced(book.page(history)),
            Self::Literal => Forecast::Literal(table.casual(history)),
            Self::Trusting => Forecast::Trusting(Trust::new(table, history)),
        }
    }
}

pub(super) enum Forecast<'a> {
    Balanced(Page<'a>),
    Literal(&'a [Step]),
    Trusting(Trust<'a>),
}

impl Forecast<'_> {
    /// Visits the moves of a hand, with how often each is made.
    pub(super) fn moves(&self, hand: usize, mut visit: impl FnMut(Step, f32)) {
        match self {
            Self::Balanced(page) => page.mix(hand).for_each(|(step, share)| visit(step, share)),
            Self::Literal(steps) => visit(steps[hand], 1.0),
            Self::Trusting(trust) => trust.moves(hand, visit),
        }
    }

    fn share(&self, hand: usize, step: Step) -> f32 {
        let mut found = 0.0;
        self.moves(hand, |other, share| found += if other == step { share } else { 0.0 });
        found
    }
}

/// What a trusting player believes of the other's dice.
pub(super) struct Trust<'a> {
    table: &'a Table,
    history: History,
    others: Tally,
    /// The lowest raise on each face.
    raises: [Option<Step>; 6],
}

impl<'a> Trust<'a> {
    fn new(table: &'a Table, history: History) -> Self {
        let other = 1 - history.mover();
        let mut hands: Vec<_> = (0..table.hands[other].len()).collect();
        for (before, step) in history.bids_of(other) {
            // A bid that no literal player would make tells them nothing.
            let casual = table.casual(before);
            if hands.iter().any(|&hand| casual[hand] == step) {
                hands.retain(|&hand| casual[hand] == step);
            }
        }
        let mut trust = Self { table, history, others: Tally::default(), raises: [None; 6] };
        for holding in hands.into_iter().map(|hand| &table.hands[other][hand]) {
            trust.others.add(holding, holding.chance);
        }
        for step in table.raises(history) {
            trust.raises[table.bid(step).face.index()].get_or_insert(step);
        }
        trust
    }

    /// The moves that are likeliest to be right, equally often.
    fn moves(&self, hand: usize, mut visit: impl FnMut(Step, f32)) {
        let (own, total) = (&self.table.hands[self.history.mover()][hand], self.others.total());
        let backing = |step| self.others.backing(self.table.bid(step), own);
        let mut options = [(Step::CALL, -1.0); 7];
        for (option, raise) in options.iter_mut().zip(self.raises) {
            *option = raise.map_or(*option, |step| (step, backing(step)));
        }
        options[6].1 = self.history.last().map_or(-1.0, |last| total - backing(last));
        let best = options.iter().map(|option| option.1).fold(0.0, f32::max);
        let leading = || options.iter().filter(|option| option.1 >= best - 1e-4 * total);
        let share = (leading().count() as f32).recip();
        leading().for_each(|&(step, _)| visit(step, share));
    }
}
