//! One step of the show: something to look at, and something to say.

use alibi_protocol::{Award, Faction, Message, RoleId, Seat, Winner};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub part: Part,
    pub picture: Picture,
    pub headline: Option<Message>,
    /// The sentences of one spoken line. A pause has none.
    pub line: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Lesson,
    News,
    /// What to do next.
    Prompt,
    Finale,
}

impl Part {
    /// Whether it is pointless once something else has happened.
    pub fn goes_stale(self) -> bool {
        matches!(self, Self::Lesson | Self::Prompt)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// The square stays in sight.
    Square,
    Slide(usize),
    Sunrise,
    Faces(Vec<Seat>),
    /// A resident, whose card lies face down.
    Suspense(Seat),
    Card(Seat, Revealed),
    Winners(Option<Winner>, Vec<Seat>),
    Cast,
    Award(Award),
}

/// What the city was told of somebody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Revealed {
    Role(RoleId),
    Side(Faction),
}
