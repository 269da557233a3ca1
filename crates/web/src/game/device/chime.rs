//! Sound and vibration.

use leptos::prelude::*;

use super::StoredFlag;
use crate::script;

#[derive(Clone, Copy)]
pub struct Alerts {
    pub sound: StoredFlag,
    pub vibration: StoredFlag,
}

impl Alerts {
    pub fn new() -> Self {
        Self { sound: StoredFlag::new("alibi.sound"), vibration: StoredFlag::new("alibi.vibration") }
    }

    /// Switching on gives a sample, which is also the tap that browsers want before they play anything.
    pub fn set_sound(self, on: bool) {
        self.sound.set(on);
        if on {
            Chime::Dawn.ring();
        }
    }

    pub fn set_vibration(self, on: bool) {
        self.vibration.set(on);
        if on {
            Chime::Warning.buzz();
        }
    }

    pub fn signal(self, chime: Chime) {
        let wanted = |flag: StoredFlag| untrack(|| flag.is(true));
        if wanted(self.sound) {
            chime.ring();
        }
        if wanted(self.vibration) {
            chime.buzz();
        }
    }
}

/// The only things that make a sound. All are public, so a phone on the table gives nothing away.
#[derive(Clone, Copy)]
pub enum Chime {
    Dawn,
    Dusk,
    Warning,
    End,
}

impl Chime {
    fn name(self) -> &'static str {
        match self {
            Self::Dawn => "dawn",
            Self::Dusk => "dusk",
            Self::Warning => "warning",
            Self::End => "end",
        }
    }

    fn ring(self) {
        script::ring(self.name());
    }

    fn buzz(self) {
        script::buzz(self.name());
    }
}
