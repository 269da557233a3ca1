//! The server's time, on a device whose own clock may be wrong.

use alibi_protocol::Millis;

/// A longer pause between ticks means that the tab slept.
const SLEEP_GAP: Millis = 1_000;

/// `local` is always the device's wall clock, which unlike its monotonic one keeps going during sleep.
#[derive(Clone, Copy)]
pub struct ServerClock {
    offset: Millis,
    ticked: Millis,
    woke: Option<Millis>,
}

impl ServerClock {
    pub fn new(server: Millis, local: Millis) -> Self {
        Self { offset: server - local, ticked: local, woke: None }
    }

    /// The server's time now. Call it several times a second.
    pub fn tick(&mut self, local: Millis) -> Millis {
        if local - self.ticked > SLEEP_GAP {
            self.woke = Some(local);
        }
        self.ticked = local;
        local + self.offset
    }

    /// Takes the time from a frame. Frames that queued up during sleep are old, and may not turn the clock back.
    pub fn sync(&mut self, server: Millis, local: Millis) {
        let reckoned = self.tick(local);
        let just_woke = self.woke.is_some_and(|woke| (0..SLEEP_GAP).contains(&(local - woke)));
        if !just_woke || server > reckoned {
            self.offset = server - local;
        }
    }
}
