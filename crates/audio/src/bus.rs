//! A volume control with its own rooms. Music has one, and effects another.

use sound::mix::ROOM_SECONDS;
use sound::signal::room_response;
use web_sys::{AudioNode, BaseAudioContext, ChannelCountMode, ConvolverNode, GainNode};

use crate::patch::{Fallible, Patch};

pub struct Bus {
    context: BaseAudioContext,
    patch: Patch,
    pub volume: GainNode,
    rooms: [Option<ConvolverNode>; ROOM_SECONDS.len()],
}

impl Bus {
    pub fn new(context: &BaseAudioContext, into: &AudioNode) -> Fallible<Self> {
        let mut patch = Patch::new(context);
        let volume = patch.gain(1.0, into)?;
        Ok(Self {
            context: context.clone(),
            patch,
            volume,
            rooms: Default::default(),
        })
    }

    /// The way into a room, which is built when it is first wanted.
    pub fn room(&mut self, index: usize) -> Fallible<ConvolverNode> {
        if let Some(room) = &self.rooms[index] {
            return Ok(room.clone());
        }
        let sample_rate = self.context.sample_rate();
        let [left, right] =
            [1, 2].map(|seed| room_response(ROOM_SECONDS[index], sample_rate, seed));
        let response = self
            .context
            .create_buffer(2, left.len() as u32, sample_rate)?;
        response.copy_to_channel(&left, 0)?;
        response.copy_to_channel(&right, 1)?;

        let room = self
            .patch
            .add(self.context.create_convolver()?, &self.volume)?;
        room.set_channel_count(1);
        room.set_channel_count_mode(ChannelCountMode::Explicit);
        room.set_normalize(false);
        room.set_buffer(Some(&response));
        Ok(self.rooms[index].insert(room).clone())
    }
}
