//! Music and sounds, made with Web Audio. A bar follows from its tune and its number alone, so nothing that anybody
//! does by night can be heard in it.

use wasm_bindgen::JsValue;
use web_sys::{
    AudioContext, AudioContextState, AudioNode, BiquadFilterType, GainNode,
    OscillatorType::{self, Sine, Triangle},
};

pub const BAR_SECONDS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tune {
    Gathering,
    Day,
    Vote,
    Night,
}

#[derive(Clone, Copy)]
pub enum Sting {
    Sunrise,
    Bell,
    Drums,
    Card,
    Fanfare,
    Tick,
}

#[derive(Clone)]
pub struct Band {
    audio: AudioContext,
    /// The music goes through this, to make way for the voice.
    bed: GainNode,
}

#[derive(Clone, Copy)]
struct Instrument {
    wave: OscillatorType,
    /// In seconds, as is `length`.
    attack: f64,
    length: f64,
    volume: f32,
    /// In semitones, over the note's length.
    glide: f32,
}

const PAD: Instrument = Instrument { wave: Triangle, attack: 1.6, length: 9.0, volume: 0.05, glide: 0.0 };
const PLUCK: Instrument = Instrument { wave: Triangle, attack: 0.01, length: 1.6, volume: 0.08, glide: 0.0 };
const BELL: Instrument = Instrument { wave: Sine, attack: 0.005, length: 4.0, volume: 0.12, glide: 0.0 };
const DRUM: Instrument = Instrument { wave: Sine, attack: 0.005, length: 0.4, volume: 0.35, glide: -10.0 };
const CRICKET: Instrument = Instrument { wave: Sine, attack: 0.008, length: 0.05, volume: 0.02, glide: 0.0 };
const OWL: Instrument = Instrument { wave: Sine, attack: 0.09, length: 0.9, volume: 0.09, glide: -1.5 };
const BIRD: Instrument = Instrument { wave: Sine, attack: 0.02, length: 0.16, volume: 0.04, glide: 5.0 };

/// Pitches are MIDI notes.
type Chords = [[f32; 3]; 4];
const MINOR: Chords = [[50.0, 57.0, 65.0], [46.0, 53.0, 62.0], [43.0, 55.0, 58.0], [45.0, 52.0, 61.0]];
const MAJOR: Chords = [[53.0, 60.0, 69.0], [48.0, 55.0, 64.0], [50.0, 57.0, 65.0], [46.0, 53.0, 62.0]];

type Played = Result<(), JsValue>;

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

impl Band {
    /// Browsers allow it only during a tap.
    pub fn start() -> Option<Self> {
        let audio = AudioContext::new().ok()?;
        let bed = audio.create_gain().ok()?;
        bed.connect_with_audio_node(&audio.destination()).ok()?;
        Some(Self { audio, bed })
    }

    pub fn stop(&self) {
        _ = self.audio.close();
    }

    pub fn make_way(&self, for_voice: bool) {
        _ = self.bed.gain().set_target_at_time(if for_voice { 0.4 } else { 1.0 }, self.audio.current_time(), 0.3);
    }

    /// A phone that was locked has suspended its sound. Notes would pile up meanwhile, and then all play at once.
    fn is_running(&self) -> bool {
        let is_running = self.audio.state() == AudioContextState::Running;
        if !is_running {
            _ = self.audio.resume();
        }
        is_running || self.audio.current_time() == 0.0
    }

    pub fn bar(&self, tune: Tune, number: usize) -> Played {
        if !self.is_running() {
            return Ok(());
        }
        let note = |instrument, pitch, at| self.note(&self.bed, instrument, pitch, at);
        let chord = if tune == Tune::Day { MAJOR } else { MINOR }[number % 4];
        let voices = if tune == Tune::Night { &chord[..2] } else { &chord[..] };
        voices.iter().try_for_each(|&pitch| note(PAD, pitch, 0.0))?;
        match tune {
            Tune::Gathering => {
                let melody = if number.is_multiple_of(2) { [0, 1, 2, 1, 2, 1] } else { [2, 1, 0, 1, 2, 0] };
                (0..)
                    .zip(melody)
                    .try_for_each(|(at, it)| note(PLUCK, chord[it] + 12.0, f64::from(at) * BAR_SECONDS / 6.0))
            }
            // People are talking.
            Tune::Day => note(PLUCK, chord[2 - number % 2] + 12.0, 2.0),
            Tune::Vote => [0.0, 0.3, 1.33, 1.63, 2.67, 2.97].into_iter().try_for_each(|at| note(DRUM, 43.0, at)),
            Tune::Night => {
                for chirp in [0.2, 1.0, 1.9, 2.6, 3.4] {
                    [0.0, 0.06, 0.12].into_iter().try_for_each(|at| note(CRICKET, 108.0, chirp + at))?;
                }
                if number % 4 == 1 {
                    [1.0, 1.7, 2.0].into_iter().try_for_each(|at| note(OWL, 67.0, at))?;
                }
                self.wind([380.0, 620.0, 300.0][number % 3])
            }
        }
    }

    pub fn sting(&self, sting: Sting) -> Played {
        if !self.is_running() {
            return Ok(());
        }
        let out = self.audio.destination();
        let run = |instrument, pitches: &[f32], gap: f64| {
            (0..).zip(pitches).try_for_each(|(at, &pitch)| self.note(&out, instrument, pitch, f64::from(at) * gap))
        };
        match sting {
            Sting::Sunrise => run(BIRD, &[96.0, 98.0, 96.0, 101.0], 0.19).and(run(PLUCK, &[65.0, 69.0, 72.0], 0.2)),
            Sting::Bell => run(BELL, &[50.0, 62.0, 65.2, 74.0], 0.0),
            Sting::Drums => run(Instrument { volume: 0.18, ..DRUM }, &[50.0; 18], 0.075),
            Sting::Card => run(DRUM, &[45.0], 0.0).and(run(BELL, &[57.0, 62.0, 68.0], 0.03)),
            Sting::Fanfare => {
                run(Instrument { length: 3.0, ..PLUCK }, &[62.0, 66.0, 69.0, 74.0, 69.0, 74.0, 78.0], 0.16)
            }
            Sting::Tick => run(Instrument { length: 0.08, ..PLUCK }, &[86.0], 0.0),
        }
    }

    /// A gain that rises and dies away, from `start`.
    fn envelope(&self, out: &AudioNode, instrument: Instrument, start: f64) -> Result<GainNode, JsValue> {
        let envelope = self.audio.create_gain()?;
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(instrument.volume, start + instrument.attack)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.0005, start + instrument.length)?;
        envelope.connect_with_audio_node(out)?;
        Ok(envelope)
    }

    fn note(&self, out: &AudioNode, instrument: Instrument, pitch: f32, delay: f64) -> Played {
        let (tone, start) = (self.audio.create_oscillator()?, self.audio.current_time() + delay);
        tone.set_type(instrument.wave);
        tone.frequency().set_value_at_time(hertz(pitch), start)?;
        tone.frequency().linear_ramp_to_value_at_time(hertz(pitch + instrument.glide), start + instrument.length)?;
        tone.connect_with_audio_node(self.envelope(out, instrument, start)?.as_ref())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + instrument.length)
    }

    /// One gust: noise through a narrow filter. It also covers the sound of taps.
    fn wind(&self, hertz: f32) -> Played {
        const RATE: f32 = 22_050.0;
        let gust = Instrument { volume: 0.3, attack: 2.5, length: 12.0, ..PAD };
        let mut seed = 1_u32;
        let mut sample = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            f32::from((seed >> 16) as i16) / 32_768.0
        };
        let samples: Vec<_> = (0..44_100).map(|_| sample()).collect();
        let (buffer, start) = (self.audio.create_buffer(1, 44_100, RATE)?, self.audio.current_time());
        buffer.copy_to_channel(&samples, 0)?;
        let (noise, filter) = (self.audio.create_buffer_source()?, self.audio.create_biquad_filter()?);
        noise.set_buffer(Some(&buffer));
        noise.set_loop(true);
        filter.set_type(BiquadFilterType::Bandpass);
        filter.frequency().set_value(hertz);
        filter.q().set_value(2.5);
        noise.connect_with_audio_node(&filter)?;
        filter.connect_with_audio_node(self.envelope(&self.bed, gust, start)?.as_ref())?;
        let source: &web_sys::AudioScheduledSourceNode = &noise;
        source.start_with_when(start)?;
        source.stop_with_when(start + gust.length)
    }
}
