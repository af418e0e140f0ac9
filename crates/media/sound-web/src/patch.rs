//! A set of nodes that come and go together.

use wasm_bindgen::JsValue;
use web_sys::{
    AudioNode, AudioParam, BaseAudioContext, BiquadFilterNode, GainNode, OscillatorNode,
};

/// Any call to Web Audio may throw.
pub type Fallible<T = ()> = Result<T, JsValue>;

/// Dropping a patch unplugs its nodes, so that the browser frees them even if they feed one another.
pub struct Patch {
    context: BaseAudioContext,
    nodes: Vec<AudioNode>,
}

impl Patch {
    pub fn new(context: &BaseAudioContext) -> Self {
        Self {
            context: context.clone(),
            nodes: Vec::new(),
        }
    }

    /// Takes charge of a node and plugs it into another.
    pub fn add<Node: AsRef<AudioNode>>(&mut self, node: Node, into: &AudioNode) -> Fallible<Node> {
        node.as_ref().connect_with_audio_node(into)?;
        self.nodes.push(node.as_ref().clone());
        Ok(node)
    }

    pub fn gain(&mut self, level: f32, into: &AudioNode) -> Fallible<GainNode> {
        let node = self.context.create_gain()?;
        node.gain().set_value(level);
        self.add(node, into)
    }

    pub fn low_pass(
        &mut self,
        cutoff: f32,
        resonance: f32,
        into: &AudioNode,
    ) -> Fallible<BiquadFilterNode> {
        let node = self.context.create_biquad_filter()?;
        node.frequency().set_value(self.playable(cutoff));
        node.q().set_value(resonance);
        change_by_block(&node.frequency())?;
        self.add(node, into)
    }

    /// Swaps left and right.
    pub fn crossing(&mut self, into: &AudioNode) -> Fallible<AudioNode> {
        let merger = self
            .context
            .create_channel_merger_with_number_of_inputs(2)?;
        let merger = self.add(merger, into)?;
        let splitter = self
            .context
            .create_channel_splitter_with_number_of_outputs(2)?;
        for side in [0, 1] {
            splitter.connect_with_audio_node_and_output_and_input(&merger, side, 1 - side)?;
        }
        self.nodes.push(splitter.clone().into());
        Ok(splitter.into())
    }

    /// A sine that swings a parameter by `depth` either way, once it is started.
    pub fn wobble(
        &mut self,
        hertz: f32,
        depth: f32,
        parameter: &AudioParam,
    ) -> Fallible<OscillatorNode> {
        let amount = self.context.create_gain()?;
        amount.gain().set_value(depth);
        amount.connect_with_audio_param(parameter)?;
        change_by_block(parameter)?;
        let oscillator = self.add(self.context.create_oscillator()?, &amount)?;
        oscillator.frequency().set_value(hertz);
        self.nodes.push(amount.into());
        Ok(oscillator)
    }

    /// The nearest frequency that the context can carry.
    pub fn playable(&self, hertz: f32) -> f32 {
        hertz.min(self.context.sample_rate() * 0.45)
    }
}

impl Drop for Patch {
    fn drop(&mut self) {
        for node in &self.nodes {
            // This fails only if the context is already gone, and the node with it.
            node.disconnect().ok();
        }
    }
}

/// Has a parameter worked out once in 128 samples, which costs far less and sounds the same for slow changes.
fn change_by_block(parameter: &AudioParam) -> Fallible {
    js_sys::Reflect::set(parameter, &"automationRate".into(), &"k-rate".into()).map(drop)
}

/// Moves a parameter smoothly, from `time` on. It is all but there after `seconds`.
pub fn glide(parameter: &AudioParam, target: f32, time: f64, seconds: f64) -> Fallible {
    parameter
        .set_target_at_time(target, time, seconds / 4.0)
        .map(drop)
}
