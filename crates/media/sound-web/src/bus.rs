//! A volume control with its own rooms. Music has one, and effects another.

use sound::mix::ROOM_SECONDS;
use web_sys::{AudioNode, BaseAudioContext, ConvolverNode, GainNode};

use crate::patch::{Fallible, Patch};
use crate::room;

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
        let seconds = ROOM_SECONDS[index];
        let room = room::build(&self.context, &mut self.patch, seconds, &self.volume)?;
        Ok(self.rooms[index].insert(room).clone())
    }
}
