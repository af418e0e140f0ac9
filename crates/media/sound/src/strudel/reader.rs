//! What a chain of calls stands for.

use std::collections::BTreeMap;

use super::layer::{Layer, Notation, Pace, Setting, knob_called};
use super::remark::Remark;
use super::tokens::{Kind, Token, split};
use crate::{Score, Shape, SlowWave};

const USUAL_TEMPO: f32 = 30.0;
const MAX_VOICES: usize = 32;
/// Of names, and of calls in all. They bound the work, as each call may copy every voice.
const MAX_CALLS: usize = 2000;

#[derive(Clone)]
pub enum Value {
    Setting(Setting),
    Layers(Vec<Layer>),
    /// It has been remarked on, or makes no sound.
    Nothing,
}

pub struct Reader {
    pub tempo: f32,
    pub names: BTreeMap<String, Value>,
    pub remarks: Vec<Remark>,
    calls: usize,
}

/// A function's name and arguments, and where it stands.
struct Call<'a> {
    name: &'a str,
    arguments: Vec<&'a [Token]>,
    line: usize,
}

pub fn check_voices(layers: &[Layer], line: usize) -> Result<(), Remark> {
    match layers.len() {
        ..=MAX_VOICES => Ok(()),
        _ => Err(Remark::new(
            line,
            format!("there are over {MAX_VOICES} voices"),
        )),
    }
}

impl Reader {
    pub fn new() -> Self {
        Self {
            tempo: USUAL_TEMPO,
            names: BTreeMap::new(),
            remarks: Vec::new(),
            calls: 0,
        }
    }

    pub fn layers(&mut self, tokens: &[Token]) -> Result<Vec<Layer>, Remark> {
        match self.value(tokens)? {
            Value::Layers(layers) => return Ok(layers),
            Value::Setting(_) => self.remark(
                tokens[0].line,
                "this has no `note` or `sound`, and is left out",
            ),
            Value::Nothing => {}
        }
        Ok(Vec::new())
    }

    /// Chains, with `*` or `/` between those that are numbers, as in `setcpm(96 / 4)`.
    pub fn value(&mut self, tokens: &[Token]) -> Result<Value, Remark> {
        let (mut value, mut rest) = self.chain(tokens)?;
        while let [sign, after @ ..] = rest {
            let (operand, after) = self.chain(after)?;
            value = match (value, &sign.kind, operand) {
                (
                    Value::Setting(Setting::Number(left)),
                    Kind::Sign('*'),
                    Value::Setting(Setting::Number(right)),
                ) => number(left * right),
                (
                    Value::Setting(Setting::Number(left)),
                    Kind::Sign('/'),
                    Value::Setting(Setting::Number(right)),
                ) => number(left / right),
                _ => {
                    self.remark(sign.line, "this is no chain of calls, and is left out");
                    return Ok(Value::Nothing);
                }
            };
            rest = after;
        }
        Ok(value)
    }

    /// A first value and the methods that are called on it, with the tokens that are left.
    fn chain<'a>(&mut self, tokens: &'a [Token]) -> Result<(Value, &'a [Token]), Remark> {
        let (mut value, mut rest) = self.first_value(tokens)?;
        while let [
            Token {
                kind: Kind::Sign('.'),
                ..
            },
            after @ ..,
        ] = rest
            && let Some((call, after)) = self.call_in(after)?
        {
            (value, rest) = (self.method(value, &call)?, after);
        }
        Ok((value, rest))
    }

    fn first_value<'a>(&mut self, tokens: &'a [Token]) -> Result<(Value, &'a [Token]), Remark> {
        let is_await = |token: &Token| matches!(&token.kind, Kind::Word(word) if word == "await");
        let tokens = &tokens[usize::from(tokens.first().is_some_and(is_await))..];
        if let Some((call, rest)) = self.call_in(tokens)? {
            return Ok((self.function(&call)?, rest));
        }
        let Some((Token { kind, line, .. }, rest)) = tokens.split_first() else {
            return Ok((Value::Nothing, tokens));
        };
        let value = match (kind, rest) {
            (
                Kind::Sign('-'),
                [
                    Token {
                        kind: Kind::Number(size),
                        ..
                    },
                    rest @ ..,
                ],
            ) => return Ok((number(-size as f32), rest)),
            (Kind::Number(size), _) => number(*size as f32),
            (Kind::Text(source), _) => {
                Value::Setting(Setting::Notation(Notation::new(source, *line)))
            }
            (Kind::Brackets(inner), _) => self.value(inner)?,
            (Kind::Word(name), _) => self.named(name, *line)?,
            (Kind::Sign(_) | Kind::Block, _) => {
                self.remark(*line, "this is no chain of calls, and is left out");
                return Ok((Value::Nothing, &[]));
            }
        };
        Ok((value, rest))
    }

    fn call_in<'a>(
        &mut self,
        tokens: &'a [Token],
    ) -> Result<Option<(Call<'a>, &'a [Token])>, Remark> {
        let [
            Token {
                kind: Kind::Word(name),
                line,
                ..
            },
            Token {
                kind: Kind::Brackets(inner),
                ..
            },
            rest @ ..,
        ] = tokens
        else {
            return Ok(None);
        };
        self.count_call(*line)?;
        let (arguments, line) = (split(inner, ','), *line);
        Ok(Some((
            Call {
                name,
                arguments,
                line,
            },
            rest,
        )))
    }

    fn count_call(&mut self, line: usize) -> Result<(), Remark> {
        self.calls += 1;
        match self.calls {
            ..=MAX_CALLS => Ok(()),
            _ => Err(Remark::new(
                line,
                format!("there are over {MAX_CALLS} calls and names"),
            )),
        }
    }

    fn named(&mut self, name: &str, line: usize) -> Result<Value, Remark> {
        self.count_call(line)?;
        let (wave, from, to) = match name {
            _ if self.names.contains_key(name) => return Ok(self.names[name].clone()),
            "silence" => return Ok(Value::Nothing),
            "sine" => (Shape::Sine, 0.0, 1.0),
            "cosine" => (Shape::Sine, 1.0, 0.0),
            "tri" => (Shape::Triangle, 0.0, 1.0),
            "saw" => (Shape::Saw, 0.0, 1.0),
            "isaw" => (Shape::Saw, 1.0, 0.0),
            "square" => (Shape::Square, 0.0, 1.0),
            _ => {
                self.leave_out(name, line);
                return Ok(Value::Nothing);
            }
        };
        let cycles = 1.0;
        Ok(Value::Setting(Setting::Wave(SlowWave {
            wave,
            from,
            to,
            cycles,
        })))
    }

    fn function(&mut self, call: &Call<'_>) -> Result<Value, Remark> {
        let cycles_a_minute = match call.name {
            "stack" => return self.method(Value::Layers(Vec::new()), call),
            "note" | "s" | "sound" => {
                return self.method(Value::Layers(vec![Layer::default()]), call);
            }
            "setcpm" | "setCpm" => 1.0,
            "setcps" | "setCps" => 60.0,
            _ => {
                self.leave_out(call.name, call.line);
                return Ok(Value::Nothing);
            }
        };
        match self.numbers(call)?.map(|[pace]| pace * cycles_a_minute) {
            Some(tempo) if Score::TEMPO.contains(&tempo) => self.tempo = tempo,
            Some(tempo) => {
                let (least, most) = (Score::TEMPO.start(), Score::TEMPO.end());
                let cause = format!(
                    "the tempo must be from {least} to {most} cycles a minute, not {tempo}"
                );
                return Err(Remark::new(call.line, cause));
            }
            None => {}
        }
        Ok(Value::Nothing)
    }

    /// One that is not understood leaves the value as it was.
    fn method(&mut self, mut value: Value, call: &Call<'_>) -> Result<Value, Remark> {
        match (&mut value, call.name, knob_called(call.name)) {
            (_, "slow" | "fast", _) => self.change_pace(&mut value, call)?,
            (Value::Setting(Setting::Wave(wave)), "range", _) => {
                if let Some([low, high]) = self.numbers(call)? {
                    [wave.from, wave.to] = [wave.from, wave.to].map(|end| low + end * (high - low));
                }
            }
            (Value::Setting(Setting::Notation(own)), "note" | "s" | "sound", _)
                if call.arguments.is_empty() =>
            {
                let mut layer = Layer::default();
                *place_in(&mut layer, call.name) = Some(own.clone());
                return Ok(Value::Layers(vec![layer]));
            }
            (Value::Layers(layers), "stack", _) => {
                for argument in &call.arguments {
                    layers.extend(self.layers(argument)?);
                    check_voices(layers, call.line)?;
                }
            }
            (Value::Layers(layers), "note" | "s" | "sound", _) => {
                self.set_notation(layers, call)?
            }
            (Value::Layers(layers), _, Some(knob)) => {
                if let Some(setting) = self.setting(call)? {
                    for layer in layers {
                        layer.controls.insert(knob, (setting.clone(), call.line));
                    }
                }
            }
            // What it was called on has been named already.
            (Value::Nothing, "note" | "s" | "sound" | "stack" | "range", _)
            | (Value::Nothing, _, Some(_)) => {}
            _ => self.leave_out(call.name, call.line),
        }
        Ok(value)
    }

    fn change_pace(&mut self, value: &mut Value, call: &Call<'_>) -> Result<(), Remark> {
        let Some([times]) = self.numbers(call)? else {
            return Ok(());
        };
        let pace = if call.name == "slow" {
            Pace::Slow(times)
        } else {
            Pace::Fast(times)
        };
        match value {
            Value::Setting(setting) => setting.change(pace),
            Value::Layers(layers) => {
                for layer in layers {
                    layer.change(pace);
                }
            }
            Value::Nothing => {}
        }
        Ok(())
    }

    fn set_notation(&mut self, layers: &mut Vec<Layer>, call: &Call<'_>) -> Result<(), Remark> {
        let notation = match self.setting(call)? {
            Some(Setting::Notation(notation)) => notation,
            Some(Setting::Number(midi)) => Notation::new(&midi.to_string(), call.line),
            Some(Setting::Wave(_)) | None => {
                self.remark(
                    call.line,
                    format!("`{}` has no pattern, so its voice is left out", call.name),
                );
                layers.clear();
                return Ok(());
            }
        };
        for layer in layers {
            *place_in(layer, call.name) = Some(notation.clone());
        }
        Ok(())
    }

    /// A call's one argument.
    fn setting(&mut self, call: &Call<'_>) -> Result<Option<Setting>, Remark> {
        let value = match call.arguments[..] {
            [argument] => self.value(argument)?,
            _ => Value::Layers(Vec::new()),
        };
        match value {
            Value::Setting(setting) => return Ok(Some(setting)),
            Value::Layers(_) => self.remark(
                call.line,
                format!("`{}` takes one number, pattern or wave", call.name),
            ),
            Value::Nothing => {}
        }
        Ok(None)
    }

    fn numbers<const COUNT: usize>(
        &mut self,
        call: &Call<'_>,
    ) -> Result<Option<[f32; COUNT]>, Remark> {
        let mut numbers = Vec::new();
        for argument in &call.arguments {
            numbers.push(match self.value(argument)? {
                Value::Setting(Setting::Number(number)) => Some(number),
                Value::Setting(Setting::Notation(notation)) => notation.source.trim().parse().ok(),
                _ => None,
            });
        }
        let numbers = numbers.into_iter().collect::<Option<Vec<f32>>>();
        let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
        if numbers.is_none() {
            self.remark(
                call.line,
                format!(
                    "`{}` is supported only with plain numbers, and is left out",
                    call.name
                ),
            );
        }
        Ok(numbers)
    }

    fn leave_out(&mut self, name: &str, line: usize) {
        self.remark(
            line,
            format!("`{name:.40}` is not supported, and is left out"),
        );
    }

    fn remark(&mut self, line: usize, text: impl Into<String>) {
        self.remarks.push(Remark::new(line, text));
    }
}

fn number(value: f32) -> Value {
    Value::Setting(Setting::Number(value))
}

fn place_in<'a>(layer: &'a mut Layer, function: &str) -> &'a mut Option<Notation> {
    match function {
        "note" => &mut layer.notes,
        _ => &mut layer.sound,
    }
}
