//! `window.soundProbe`: offline renders of any score or effect, for the console and for the tests that measure them.

use sound::{Effect, Score};
use wasm_bindgen::prelude::*;
use web_sys::AudioBuffer;

#[wasm_bindgen]
pub struct SoundProbe;

#[wasm_bindgen(getter_with_clone)]
pub struct ScoreFacts {
    pub id: String,
    /// Before it repeats.
    pub seconds: f64,
}

#[wasm_bindgen(getter_with_clone)]
pub struct EffectFacts {
    pub id: String,
    pub role: String,
    pub trim: f32,
}

pub fn install() {
    let _ = js_sys::Reflect::set(&js_sys::global(), &"soundProbe".into(), &SoundProbe.into());
}

#[wasm_bindgen]
impl SoundProbe {
    pub fn scores(&self) -> Vec<ScoreFacts> {
        let facts = |score: &Score| ScoreFacts {
            id: score.id.clone(),
            seconds: score.loop_length() as f64 * score.seconds_a_cycle(),
        };
        sound_web::bank().scores().map(facts).collect()
    }

    pub fn effects(&self) -> Vec<EffectFacts> {
        let facts = |effect: &Effect| EffectFacts {
            id: effect.id.clone(),
            role: format!("{:?}", effect.role),
            trim: effect.trim,
        };
        sound_web::bank().effects().map(facts).collect()
    }

    /// Takes an id or a table entry.
    #[wasm_bindgen(js_name = renderScore)]
    pub async fn render_score(
        &self,
        score: String,
        seconds: f64,
        danger: f32,
        sample_rate: f32,
    ) -> Result<AudioBuffer, JsValue> {
        let known = sound_web::bank().score(&score).cloned();
        let score = known
            .map_or_else(|| Score::parse(&score), Ok)
            .map_err(JsError::from)?;
        sound_web::offline::score(&score, seconds, danger, sample_rate).await
    }

    /// Takes an id or a table entry.
    #[wasm_bindgen(js_name = renderEffect)]
    pub async fn render_effect(
        &self,
        effect: String,
        sample_rate: f32,
    ) -> Result<AudioBuffer, JsValue> {
        let known = sound_web::bank().effect(&effect).cloned();
        let effect = known
            .map_or_else(|| Effect::parse(&effect), Ok)
            .map_err(JsError::from)?;
        sound_web::offline::effect(&effect, sample_rate).await
    }
}
