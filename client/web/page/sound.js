// Plays the sounds that the game makes.

export class Speaker {
  /** @param {import("./wasm.js").Program} game */
  constructor(game) {
    this.game = game;
    /** @type {AudioContext | undefined} */
    this.output = undefined;
    /** @type {AudioBuffer[]} */
    this.sounds = [];
  }

  /** A browser allows sound only once the player has pressed something. */
  wake() {
    if (this.output) {
      // A phone stops it while it is locked.
      if (this.output.state !== "running") this.output.resume().catch(() => {});
    } else if (window.AudioContext) {
      this.output = new AudioContext({ latencyHint: "interactive" });
      this.makeSounds(0);
    }
  }

  /** One at a time, so that no frame waits for all of them.
   * @param {number} sound */
  makeSounds(sound) {
    setTimeout(() => this.game.exports.make_sound(sound) && this.makeSounds(sound + 1));
  }

  /** @returns {Record<string, (...values: number[]) => void>} */
  imports() {
    return {
      keep_sound: (sound, samples, length, sampleRate) => {
        this.sounds[sound] = new AudioBuffer({ length, sampleRate });
        this.sounds[sound].getChannelData(0).set(Float32Array.from(
          new Int16Array(this.game.memory, samples, length), (sample) => sample / 32768));
      },
      play: (sound, gain) => {
        const { output } = this;
        if (!output || output.state !== "running" || !this.sounds[sound] || gain === 0) return;
        const source = new AudioBufferSourceNode(output, { buffer: this.sounds[sound] });
        source.connect(new GainNode(output, { gain })).connect(output.destination);
        source.start();
      },
    };
  }
}
