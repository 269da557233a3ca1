//! What the narrator says and shows between two views of a game.

use alibi_protocol::{Award, DayEnds, GameView, Half, Message, Millis, Phase, Seat, Stage};

use crate::game::{
    replay::award_face,
    scene::{
        beat::{Beat, Part, Picture},
        news::staged,
    },
};

/// The lesson: each slide's name and icon.
pub const SLIDES: [(&str, &str); 6] =
    [("role", "mail"), ("hidden", "mask"), ("night", "moon"), ("talk", "chat"), ("vote", "scale"), ("win", "trophy")];

/// More names than this are not read out.
const LONGEST_LIST: usize = 12;

/// What the room is to do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Envelopes,
    Night,
    /// A night in one room.
    Picks,
    Window,
    Aim,
    News,
    Talk,
    Nominations,
    Vote,
    Runoff,
    Defence(Seat),
    Verdict(Seat),
    LastWords(Seat),
    Paused,
    Over,
}

impl Step {
    pub fn of(game: &GameView, now: Millis) -> Self {
        let (clock, options) = (game.clock, &game.rulebook.options);
        match clock.phase {
            Phase::Over => Self::Over,
            _ if clock.paused.is_some() => Self::Paused,
            _ if clock.is_reading_time(now) => Self::Envelopes,
            Phase::Night if options.one_room => Self::Picks,
            Phase::Night => Self::Night,
            Phase::Window => Self::Window,
            Phase::Aim => Self::Aim,
            Phase::Day => match clock.stage {
                Stage::News => Self::News,
                Stage::Talk => Self::Talk,
                Stage::Open if options.one_room || options.day_ends == DayEnds::Trial => Self::Nominations,
                Stage::Open => Self::Vote,
                Stage::Runoff => Self::Runoff,
                Stage::Defence(seat) => Self::Defence(seat),
                Stage::Verdict(seat) => Self::Verdict(seat),
                Stage::LastWords(seat) => Self::LastWords(seat),
            },
        }
    }

    /// Whoever is on trial, or has been found guilty.
    pub fn accused(self) -> Option<Seat> {
        match self {
            Self::Defence(seat) | Self::Verdict(seat) | Self::LastWords(seat) => Some(seat),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Envelopes => "envelopes",
            Self::Night => "night",
            Self::Picks => "picks",
            Self::Window => "window",
            Self::Aim => "aim",
            Self::News => "news",
            Self::Talk => "talk",
            Self::Nominations => "nominations",
            Self::Vote => "vote",
            Self::Runoff => "runoff",
            Self::Defence(_) => "defence",
            Self::Verdict(_) => "verdict",
            Self::LastWords(_) => "last_words",
            Self::Paused => "paused",
            Self::Over => "over",
        }
    }

    pub fn title(self) -> Message {
        Message::new(&format!("ui.show.step.{}.title", self.name())).with("name", self.accused().as_slice())
    }

    /// What to do.
    pub fn instruction(self) -> Message {
        Message::new(&format!("ui.show.step.{}.next", self.name())).with("name", self.accused().as_slice())
    }
}

/// A table's view of a game at one time.
#[derive(Clone, Debug)]
pub struct Sight {
    pub game: GameView,
    pub step: Step,
    /// They come a moment after the end.
    pub awards: Option<Vec<Award>>,
}

pub fn slide_title(name: &str) -> Message {
    Message::new(&format!("ui.show.lesson.{name}.title"))
}

pub fn slide_text(name: &str) -> Message {
    Message::new(&format!("ui.show.lesson.{name}.text"))
}

pub fn lesson() -> Vec<Beat> {
    let slide = |(at, (name, _))| {
        let line = vec![slide_title(name), slide_text(name)];
        Beat { part: Part::Lesson, picture: Picture::Slide(at), headline: None, line }
    };
    SLIDES.into_iter().enumerate().map(slide).collect()
}

fn prompt(step: Step) -> Beat {
    Beat { part: Part::Prompt, picture: Picture::Square, headline: None, line: vec![step.title(), step.instruction()] }
}

fn award(award: &Award) -> Beat {
    let name = Message::new(award_face(award.kind).1);
    let to = Message::new("ui.show.award").with("names", &award.winners[..]);
    let line = [name].into_iter().chain((award.winners.len() <= LONGEST_LIST).then(|| to.clone()));
    let line = line.chain([award.why.clone()]).collect();
    Beat { part: Part::Finale, picture: Picture::Award(award.clone()), headline: Some(to), line }
}

/// With no `before`, as after a reload, it only says what to do now.
pub fn script(before: Option<&Sight>, after: &Sight) -> Vec<Beat> {
    let (game, step, mut beats) = (&after.game, after.step, Vec::new());
    let mut is_new_step = true;
    if let Some(before) = before {
        let is_new_turn = before.game.clock.turn != game.clock.turn;
        if is_new_turn && game.clock.turn.half(game.rulebook.options.first_phase) == Half::Day {
            let wake = Message::new("ui.show.sunrise");
            beats.push(Beat {
                part: Part::News,
                picture: Picture::Sunrise,
                headline: Some(wake.clone()),
                line: vec![wake],
            });
        }
        beats.extend(staged(&before.game, game, &|_| true));
        // One time to aim can follow another.
        is_new_step = is_new_turn || before.step != step || (step == Step::Aim && before.game.alive != game.alive);
        if step == Step::Over {
            if is_new_step {
                let cast = Message::new("ui.show.cast");
                beats.push(Beat {
                    part: Part::Finale,
                    picture: Picture::Cast,
                    headline: Some(cast.clone()),
                    line: vec![cast],
                });
            }
            if let (None, Some(awards)) = (&before.awards, &after.awards) {
                beats.extend(awards.iter().map(award).chain([prompt(step)]));
            }
            return beats;
        }
    }
    match step {
        Step::Envelopes if is_new_step => beats.extend([prompt(step)].into_iter().chain(lesson())),
        // The news speaks for itself.
        Step::News if before.is_some_and(|before| before.step != Step::Paused) => {}
        _ if is_new_step => beats.push(prompt(step)),
        _ => {}
    }
    beats
}
