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
        for choice in choices {
            count.abstentions += u16::from(*choice == Choice::Abstain);
            for &target in choice.targets() {
                *count.votes.entry(target).or_default() += 1;
            }
        }
        count
    }
}

impl VoteCount {
    /// The residents with most votes. Abstention loses a tie with them, and leaves none when it leads.
    pub fn leaders(&self) -> Vec<Seat> {
        let most = self.votes.values().copied().max().unwrap_or(0).max(self.abstentions);
        self.votes.iter().filter(|&(_, &votes)| votes == most).map(|(&seat, _)| seat).collect()
    }

    /// The candidates, of whom one dies. It is empty when the vote kills nobody.
    pub fn condemned(&self, ties: Ties) -> Vec<Seat> {
        let leaders = self.leaders();
        if leaders.len() > 1 && ties == Ties::Nobody { Vec::new() } else { leaders }
    }

    pub fn by_seat(&self) -> Vec<(Seat, u16)> {
        self.votes.iter().map(|(&seat, &votes)| (seat, votes)).collect()
    }
}
