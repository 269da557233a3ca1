//! Where everybody stands in the square, and the arrows between them.

use std::f32::consts::TAU;

pub const WIDTH: f32 = 1200.0;
pub const HEIGHT: f32 = 460.0;
/// More residents than this stand in rows.
pub const LARGEST_RING: usize = 24;

pub type Point = (f32, f32);

/// In the units of [`WIDTH`] and [`HEIGHT`].
#[derive(Clone, Debug)]
pub struct Seating {
    /// By seat: the middle of the face.
    pub places: Vec<Point>,
    pub face: f32,
    /// The height of the name below a face.
    pub label: f32,
    /// How wide a name may be.
    pub room: f32,
}

impl Seating {
    pub fn new(seats: usize) -> Self {
        if seats <= LARGEST_RING { Self::ring(seats.max(1)) } else { Self::rows(seats) }
    }

    /// Clockwise from the top, at equal distances.
    fn ring(seats: usize) -> Self {
        const STEPS: usize = 720;
        let face = (1200.0 / seats as f32).min(88.0);
        let label = (face * 0.32).max(20.0);
        let (wide, high) = ((250.0 + seats as f32 * 22.0).min(535.0), (HEIGHT - face - label) / 2.0);
        let point = |step: usize| {
            let (sin, cos) = (step as f32 / STEPS as f32 * TAU).sin_cos();
            (WIDTH / 2.0 + wide * sin, face / 2.0 + high - high * cos)
        };
        // Neighbours are clear of each other once they are far enough apart either way.
        let stride =
            |step| (point(step + 1).0 - point(step).0).abs().max((point(step + 1).1 - point(step).1).abs() * 1.1);
        let gap = (0..STEPS).map(stride).sum::<f32>() / seats as f32;
        let (mut places, mut walked) = (Vec::new(), 0.0);
        for step in 0..STEPS {
            if places.len() < seats && walked >= gap * places.len() as f32 {
                places.push(point(step));
            }
            walked += stride(step);
        }
        Self { places, face, label, room: (gap * 0.85).min(170.0) }
    }

    /// A grid, whose middle stays empty.
    fn rows(seats: usize) -> Self {
        let cells = seats as f32 * if seats > 100 { 1.1 } else { 1.4 };
        let rows = (cells * HEIGHT / WIDTH * 1.15).sqrt().round();
        let columns = (cells / rows).ceil();
        let (room, high) = (WIDTH / columns, HEIGHT / rows);
        let (face, label) = (high * 0.68, high * 0.28);
        let cell = |at: usize| ((at % columns as usize) as f32 + 0.5, (at / columns as usize) as f32 + 0.5);
        let centrality = |at| (cell(at).0 / columns - 0.5).hypot(cell(at).1 / rows - 0.5);
        let mut taken: Vec<_> = (0..(rows * columns) as usize).collect();
        while taken.len() > seats {
            let inmost = (0..taken.len()).min_by(|&a, &b| centrality(taken[a]).total_cmp(&centrality(taken[b])));
            taken.remove(inmost.unwrap_or(0));
        }
        let places = taken.into_iter().map(|at| (cell(at).0 * room, (cell(at).1 - 0.5) * high + face / 2.0)).collect();
        Self { places, face, label, room }
    }

    /// The tip of the arrows that point at a place, and the way from there towards the middle.
    fn tip(&self, (x, y): Point) -> (Point, Point) {
        let (across, down) = (WIDTH / 2.0 - x, HEIGHT / 2.0 - y);
        let length = across.hypot(down).max(1.0);
        let way = (across / length, down / length);
        let clear = self.face * 0.62 + self.label * (way.1 * 2.0).clamp(0.0, 1.1);
        ((x + way.0 * clear, y + way.1 * clear), way)
    }

    fn head_size(&self) -> f32 {
        (self.face * 0.22).max(9.0)
    }

    /// An SVG path. All the votes on one resident run together.
    pub fn shaft(&self, from: usize, to: usize) -> Option<String> {
        let (&(x, y), &target) = (self.places.get(from)?, self.places.get(to)?);
        let (tip, way) = self.tip(target);
        let along = |distance: f32| format!("{:.0} {:.0}", tip.0 + way.0 * distance, tip.1 + way.1 * distance);
        let bend = ((WIDTH / 2.0 - tip.0).hypot(HEIGHT / 2.0 - tip.1) * 0.8).max(60.0);
        Some(format!("M{x:.0} {y:.0}Q{} {}", along(bend), along(self.head_size() * 0.8)))
    }

    /// An SVG path.
    pub fn head(&self, to: usize) -> Option<String> {
        let (((x, y), way), size) = (self.tip(*self.places.get(to)?), self.head_size());
        let barb =
            |side: f32| format!("{:.0} {:.0}", x + (way.0 - way.1 * side) * size, y + (way.1 + way.0 * side) * size);
        Some(format!("M{x:.0} {y:.0}L{}L{}z", barb(0.5), barb(-0.5)))
    }
}
