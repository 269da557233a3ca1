//! Counting votes.

use std::collections::BTreeMap;

use alibi_protocol::{Choice, Seat, Ties};

#[derive(Clone, Default)]
pub struct VoteCount {
    pub votes: BTreeMap<Seat, u16>,
    pub abstentions: u16,
}

impl<'a> FromIterator<&'a Choice> for VoteCount {
    fn from_iter<I: IntoIterator<Item = &'a Choice>>(choices: I) -> Self {
        let mut count = Self::default();
        choices.into_iter().for_each(|choice| count.add(choice, 1));
        count
    }
}

impl VoteCount {
    pub fn add(&mut self, choice: &Choice, weight: u16) {
        self.abstentions += weight * u16::from(*choice == Choice::Abstain);
        for &target in choice.targets() {
            *self.votes.entry(target).or_default() += weight;
        }
    }

    /// The residents with most votes. Abstention loses a tie with them, and leaves none when it leads.
    pub fn leaders(&self) -> Vec<Seat> {
        let most = self.votes.values().copied().max().unwrap_or(0).max(self.abstentions);
        self.votes.iter().filter(|&(_, &votes)| votes == most).map(|(&seat, _)| seat).collect()
    }

    /// The candidates, of whom one dies. It is empty when the vote kills nobody.
    pub fn condemned(&self, ties: Ties) -> Vec<Seat> {
        let leaders = self.leaders();
        if leaders.len() > 1 && ties != Ties::Random { Vec::new() } else { leaders }
    }

    pub fn by_seat(&self) -> Vec<(Seat, u16)> {
        self.votes.iter().map(|(&seat, &votes)| (seat, votes)).collect()
    }
}
