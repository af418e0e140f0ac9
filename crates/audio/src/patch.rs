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
