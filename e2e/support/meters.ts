/** Meters for rendered sound, written apart from the product's own so that each checks the other. */

export interface Recording {
  rate: number;
  channels: Float32Array[];
}

const decibels = (power: number) => 10 * Math.log10(power);

export function peak({ channels }: Recording): number {
  let highest = 0;
  for (const samples of channels) {
    for (const sample of samples) {
      highest = Math.max(highest, Math.abs(sample));
    }
  }
  return highest;
}

/** The part between two times, in seconds. A negative time counts from the end. */
export function slice({ rate, channels }: Recording, from: number, to?: number): Recording {
  const end = to === undefined ? undefined : Math.round(to * rate);
  return { rate, channels: channels.map((samples) => samples.subarray(Math.round(from * rate), end)) };
}

/** A second-order Butterworth high-pass. */
export function highPass({ rate, channels }: Recording, hertz: number): Recording {
  const k = Math.tan((Math.PI * hertz) / rate);
  const scale = 1 / (1 + Math.SQRT2 * k + k * k);
  const [a1, a2] = [2 * (k * k - 1) * scale, (1 - Math.SQRT2 * k + k * k) * scale];
  const filter = (samples: Float32Array) => {
    const output = new Float32Array(samples.length);
    let [x1, x2, y1, y2] = [0, 0, 0, 0];
    for (let at = 0; at < samples.length; at++) {
      const y = scale * (samples[at] - 2 * x1 + x2) - a1 * y1 - a2 * y2;
      x2 = x1;
      x1 = samples[at];
      y2 = y1;
      y1 = y;
      output[at] = y;
    }
    return output;
  };
  return { rate, channels: channels.map(filter) };
}

/** The level, in dB, of every stretch of this length, 10 ms apart. Bass under 100 Hz counts for less, as to the ear. */
export function levels(recording: Recording, seconds: number): number[] {
  const { rate, channels } = highPass(recording, 100);
  const hop = Math.round(rate / 100);
  const energyBefore = [0];
  for (let start = 0; start + hop <= channels[0].length; start += hop) {
    let energy = 0;
    for (const samples of channels) {
      for (let at = start; at < start + hop; at++) {
        energy += samples[at] ** 2;
      }
    }
    energyBefore.push(energyBefore[energyBefore.length - 1] + energy / hop / channels.length);
  }
  const hops = Math.min(Math.round(seconds * 100), energyBefore.length - 1);
  return energyBefore.slice(hops).map((energy, start) => decibels((energy - energyBefore[start]) / hops));
}

export const loudestMoment = (recording: Recording) => Math.max(...levels(recording, 0.1));

export const averageLevel = (recording: Recording) => levels(recording, Number.POSITIVE_INFINITY)[0];

/**
 * How abruptly the sound starts and stops, each as a share of its peak: the largest of the first two samples that are
 * not silent, and of the last two. A sound that is cut on or off scores near its level there.
 */
export function edges(recording: Recording): { start: number; end: number } {
  const [left] = recording.channels;
  const isSound = (sample: number) => Math.abs(sample) > 1e-5;
  const around = (at: number) => peak({ ...recording, channels: [left.subarray(Math.max(at, 0), at + 2)] });
  const highest = peak(recording);
  return { start: around(left.findIndex(isSound)) / highest, end: around(left.findLastIndex(isSound) - 1) / highest };
}

/** An in-place fast Fourier transform, for a length that is a power of two. */
function transform(real: Float64Array, imaginary: Float64Array): void {
  const size = real.length;
  for (let span = size / 2; span >= 1; span /= 2) {
    for (let offset = 0; offset < span; offset++) {
      const [cos, sin] = [Math.cos((Math.PI * offset) / span), -Math.sin((Math.PI * offset) / span)];
      for (let low = offset; low < size; low += 2 * span) {
        const high = low + span;
        const [x, y] = [real[low] - real[high], imaginary[low] - imaginary[high]];
        real[low] += real[high];
        imaginary[low] += imaginary[high];
        real[high] = x * cos - y * sin;
        imaginary[high] = x * sin + y * cos;
      }
    }
  }
}

/** The frequency with the most energy in the left channel, to within a fifth of a hertz. */
export function strongestHertz({ rate, channels: [samples] }: Recording): number {
  const bits = 17;
  const [real, imaginary] = [new Float64Array(2 ** bits), new Float64Array(2 ** bits)];
  real.set(samples.map((sample, at) => sample * Math.sin((Math.PI * at) / samples.length) ** 2));
  transform(real, imaginary);
  const powers = real.map((part, at) => part ** 2 + imaginary[at] ** 2);
  const place = powers.reduce((best, power, at) => (power > powers[best] ? at : best), 0);
  // The transform leaves each bin at the place whose bits are its own, reversed.
  const bin = Number.parseInt([...place.toString(2).padStart(bits, "0")].reverse().join(""), 2);
  return (Math.min(bin, 2 ** bits - bin) * rate) / 2 ** bits;
}
