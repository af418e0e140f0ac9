//! The timbres that a voice can have.

/// A timbre, as the strengths of its harmonics. The first is always the strongest, so a note sounds at its pitch.
#[derive(Clone, Copy, Debug)]
pub struct Waveform {
    pub name: &'static str,
    /// The strength of the harmonic with this number, from 1.
    strength: fn(usize) -> f32,
}

const HARMONICS: usize = 64;

fn listed(strengths: &[f32], harmonic: usize) -> f32 {
    strengths.get(harmonic - 1).copied().unwrap_or(0.0)
}

fn odd_only(harmonic: usize, strength: f32) -> f32 {
    if harmonic % 2 == 1 { strength } else { 0.0 }
}

impl Waveform {
    pub const ALL: [Self; 12] = [
        Self::new("triangle", |n| {
            odd_only(n, if n % 4 == 1 { 1.0 } else { -1.0 } / (n * n) as f32)
        }),
        Self::new("sine", |n| listed(&[1.0], n)),
        Self::new("square", |n| odd_only(n, 1.0 / n as f32)),
        Self::new("saw", |n| 1.0 / n as f32),
        Self::new("pulse", |n| {
            (n as f32 * std::f32::consts::FRAC_PI_4).sin() / n as f32
        }),
        Self::new("flute", |n| listed(&[1.0, 0.3, 0.16, 0.05, 0.03, 0.01], n)),
        Self::new("reed", |n| {
            listed(
                &[1.0, 0.2, 0.6, 0.2, 0.35, 0.1, 0.16, 0.05, 0.07, 0.02, 0.03],
                n,
            )
        }),
        Self::new("organ", |n| {
            listed(
                &[
                    1.0, 0.65, 0.4, 0.4, 0.0, 0.2, 0.0, 0.22, 0.0, 0.06, 0.0, 0.08,
                ],
                n,
            )
        }),
        Self::new(
            "strings",
            |n| if n % 2 == 0 { -1.0 } else { 1.0 } / (n as f32).powf(1.15),
        ),
        Self::new("choir", |n| {
            listed(
                &[1.0, 0.55, 0.45, 0.14, 0.05, 0.03, 0.03, 0.06, 0.07, 0.03],
                n,
            )
        }),
        Self::new("harp", |n| (n as f32 * 0.6).sin() / (n * n) as f32),
        Self::new("bell", |n| {
            listed(&[1.0, 0.08, 0.0, 0.4, 0.0, 0.0, 0.1, 0.0, 0.0, 0.12], n)
        }),
    ];
    pub const DEFAULT: Self = Self::ALL[0];

    const fn new(name: &'static str, strength: fn(usize) -> f32) -> Self {
        Self { name, strength }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("sawtooth") {
            "saw"
        } else {
            name
        };
        Self::ALL
            .into_iter()
            .find(|waveform| waveform.name.eq_ignore_ascii_case(name))
    }

    /// The amplitude of each harmonic, from the first. Every waveform has the power of a plain sine.
    pub fn harmonics(self) -> Vec<f32> {
        let strengths: Vec<f32> = (1..=HARMONICS).map(self.strength).collect();
        let size = strengths
            .iter()
            .map(|strength| strength * strength)
            .sum::<f32>()
            .sqrt();
        strengths.iter().map(|strength| strength / size).collect()
    }
}

impl PartialEq for Waveform {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
