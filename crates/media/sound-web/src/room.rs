//! Reverberation: a short convolution, and a loop that repeats it ever fainter and duller.
//!
//! Convolving a room's whole ring would cost Chromium 9 MB for each second of it.

use sound::mix::{LAP_SECONDS, lap_level};
use sound::signal::room_response;
use web_sys::{AudioBuffer, AudioNode, BaseAudioContext, ChannelCountMode, ConvolverNode};

use crate::patch::{Fallible, Patch};

/// Each lap loses what lies above this.
const LAP_CUTOFF: f32 = 2500.0;

/// A room that rings for `seconds`. Gives the way into it.
pub fn build(
    context: &BaseAudioContext,
    patch: &mut Patch,
    seconds: f32,
    into: &AudioNode,
) -> Fallible<ConvolverNode> {
    let ringing = patch.gain(1.0, into)?;
    // The ears trade places on each lap, so that neither hears the same noise twice running.
    let crossed = patch.crossing(&ringing)?;
    let fainter = patch.gain(lap_level(seconds), &crossed)?;
    let duller = patch.low_pass(LAP_CUTOFF, -3.0, &fainter)?;
    let lap = patch.add(
        context.create_delay_with_max_delay_time(LAP_SECONDS.into())?,
        &duller,
    )?;
    lap.delay_time().set_value(LAP_SECONDS);
    ringing.connect_with_audio_node(&lap)?;

    let way_in = patch.add(context.create_convolver()?, &ringing)?;
    way_in.set_channel_count(1);
    way_in.set_channel_count_mode(ChannelCountMode::Explicit);
    way_in.set_normalize(false);
    way_in.set_buffer(Some(&first_lap(context, seconds)?));
    Ok(way_in)
}

fn first_lap(context: &BaseAudioContext, seconds: f32) -> Fallible<AudioBuffer> {
    let sample_rate = context.sample_rate();
    let [left, right] = [1, 2].map(|seed| room_response(seconds, sample_rate, seed));
    let response = context.create_buffer(2, left.len() as u32, sample_rate)?;
    response.copy_to_channel(&left, 0)?;
    response.copy_to_channel(&right, 1)?;
    Ok(response)
}
