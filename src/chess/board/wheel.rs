//! Turning a wheel's or a trackpad's events into steps.

/// After this many milliseconds, an event begins a new gesture.
const PAUSE: f64 = 200.0;
/// The smallest event, in pixels, that steps at once when it begins a gesture.
const FIRST_STEP: f64 = 4.0;
/// A wheel's notches are all one size, and at least this. A trackpad's events vary.
const NOTCH: f64 = 40.0;
/// What a trackpad needs between two steps: both this many pixels and this many milliseconds.
const STEP_PIXELS: f64 = 60.0;
const STEP_TIME: f64 = 140.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wheel {
    /// The last event's pixels and time.
    last: Option<(f64, f64)>,
    travelled: f64,
    stepped_at: f64,
}

impl Wheel {
    /// Takes an event of `pixels` downwards at `now` milliseconds, and gives 1, -1 or no step.
    pub(crate) fn turn(&mut self, pixels: f64, now: f64) -> Option<isize> {
        let last = self.last.replace((pixels, now));
        let same_gesture = last.filter(|&(was, at)| now - at < PAUSE && was * pixels > 0.0);
        let is_step = match same_gesture {
            None => {
                self.travelled = pixels.abs();
                self.travelled >= FIRST_STEP
            }
            Some((was, _)) => {
                self.travelled += pixels.abs();
                let is_notch = was == pixels && pixels.abs() >= NOTCH;
                is_notch || (self.travelled >= STEP_PIXELS && now - self.stepped_at >= STEP_TIME)
            }
        };
        is_step.then(|| {
            (self.travelled, self.stepped_at) = (0.0, now);
            if pixels > 0.0 { 1 } else { -1 }
        })
    }
}
