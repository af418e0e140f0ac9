//! Renders a score or an effect to samples, through the same graph that plays it.

use sound::mix::ROOM_SECONDS;
use sound::{Effect, Score};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, OfflineAudioContext};

use crate::mixer::{EFFECTS_ROOM, Mixer};
use crate::patch::Fallible;
use crate::performance::{LEAD_IN, LOOK_AHEAD, Performance};

const FADE_OUT: f64 = 0.5;
/// A room is 60 dB down after its time, and 75 dB after this many of them.
const RING_OUT: f32 = 1.25;
const SCHEDULE_EVERY: f64 = LOOK_AHEAD - 0.2;

#[wasm_bindgen]
extern "C" {
    /// An offline context that can pause, which `web-sys` does not offer since not every browser has it.
    type Pausable;

    #[wasm_bindgen(method, catch)]
    fn suspend(this: &Pausable, time: f64) -> Fallible<js_sys::Promise>;
}

fn stereo_context(seconds: f64, sample_rate: f32) -> Fallible<OfflineAudioContext> {
    let length = (seconds * f64::from(sample_rate)) as u32;
    OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        2,
        length,
        sample_rate,
    )
}

/// The effect without variation, and its reverb.
pub async fn effect(effect: &Effect, sample_rate: f32) -> Fallible<AudioBuffer> {
    let context = stereo_context(
        f64::from(effect.seconds() + RING_OUT * ROOM_SECONDS[EFFECTS_ROOM]),
        sample_rate,
    )?;
    let mut mixer = Mixer::new(&context)?;
    mixer.play(effect, 0, 1.0, 1.0)?;
    JsFuture::from(context.start_rendering()?).await?.dyn_into()
}

/// The start of the score, which then fades out as it does when the screen changes.
pub async fn score(
    score: &Score,
    seconds: f64,
    danger: f32,
    sample_rate: f32,
) -> Fallible<AudioBuffer> {
    let end = LEAD_IN + seconds;
    let ringing = RING_OUT * ROOM_SECONDS.into_iter().fold(0.0, f32::max);
    let context = stereo_context(end + FADE_OUT + f64::from(ringing), sample_rate)?;
    let mut mixer = Mixer::new(&context)?;
    let mut performance = Performance::start(&mixer, score.clone(), 0, danger)?;

    // Rendering pauses for the scheduler, as the timer wakes it in play. With every note plugged in at once, it crawls.
    let steps = (end / SCHEDULE_EVERY).ceil().max(1.0);
    let pauses = (1..=steps as u32).map(|step| {
        context
            .unchecked_ref::<Pausable>()
            .suspend(end * f64::from(step) / steps)
    });
    let pauses = pauses.collect::<Fallible<Vec<_>>>()?;
    performance.schedule(&mut mixer)?;
    let rendered = context.start_rendering()?;
    for (step, pause) in pauses.iter().enumerate() {
        JsFuture::from(pause.clone()).await?;
        mixer.release_ended();
        if step + 1 < pauses.len() {
            performance.schedule(&mut mixer)?;
        } else {
            performance.fade_out(mixer.now(), FADE_OUT)?;
        }
        JsFuture::from(context.resume()?).await?;
    }
    JsFuture::from(rendered).await?.dyn_into()
}
