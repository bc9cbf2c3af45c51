package saves

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"lodefall/game/snapshot"
)

// maxCompressed is the most of a compressed recording that is unpacked.
const maxCompressed = 2 << 20

// A process compresses one thing at a time, so its memory does not grow with its players.
var (
	packing      sync.Mutex
	quickEncoder = sync.OnceValue(func() *zstd.Encoder { return encoder(zstd.SpeedFastest, 64<<10) })
)

func encoder(level zstd.EncoderLevel, window int) *zstd.Encoder {
	e, _ := zstd.NewWriter(nil, // it fails only for an option that is out of range
		zstd.WithEncoderLevel(level), zstd.WithWindowSize(window), zstd.WithEncoderConcurrency(1), zstd.WithLowerEncoderMem(true))
	return e
}

// appendFrame adds text to compressed data as a frame of its own, at the fastest level.
func appendFrame(data, text []byte) []byte { return quickEncoder().EncodeAll(text, data) }

// pack compresses a whole recording. Each view is much like earlier ones, so
// this takes a tenth of the room of a frame for each turn. A larger window would save 1% more.
func pack(text []byte) []byte {
	packing.Lock()
	defer packing.Unlock()
	return encoder(zstd.SpeedBetterCompression, 512<<10).EncodeAll(text, nil) // its tables are too large to keep
}

// unpack returns data as it is unless it is compressed.
func unpack(data []byte) ([]byte, error) {
	const magic = "\x28\xb5\x2f\xfd" // RFC 8878, 3.1.1
	if !bytes.HasPrefix(data, []byte(magic)) {
		return data, nil
	}
	if len(data) > maxCompressed {
		return nil, tooLarge(maxCompressed)
	}
	const window = 8 << 20 // the most that RFC 8878 asks a decoder for
	decoder, err := zstd.NewReader(bytes.NewReader(data), zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(window))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	text, err := io.ReadAll(io.LimitReader(decoder, maxRecording+1))
	if err != nil {
		return nil, fmt.Errorf("it cannot be unpacked: %w", err)
	} else if len(text) > maxRecording {
		return nil, fmt.Errorf("unpacked, %w", tooLarge(maxRecording))
	}
	return text, nil
}

const (
	// recordingSize is what a recording's file stays under.
	recordingSize = 100_000
	// packedSize leaves room for some turns before the next packing.
	packedSize = 92_000
	// packedText keeps a run of like turns, which packs to nothing, small enough to read and to export.
	packedText = 6 << 20
)

// fit packs a recording. One of a run that is too long for that to be enough
// shows its fights at every second turn, or every fourth, and so on.
func fit(text []byte) []byte {
	data := pack(text)
	fits := func() bool { return len(data) <= packedSize && len(text) <= packedText }
	if fits() {
		return data
	}
	steps, _, err := decodeSteps(text)
	for stride := 2; err == nil && !fits() && stride <= 2*len(steps); stride *= 2 {
		if !thin(steps, stride) {
			continue
		}
		if text, err = encodeSteps(steps); err == nil {
			data = pack(text)
		}
	}
	return data
}

// thin drops the views of a fight but for its first, its last and those of
// every so many turns. With a long stride it drops the events that led to them
// too. Every command stays. It reports whether it dropped anything.
func thin(steps []snapshot.Step, stride int) (dropped bool) {
	const longestPlayback = 4 // turns
	var viewed []int
	for i := range steps {
		if steps[i].View != nil {
			viewed = append(viewed, i)
		}
	}
	floors := make([]int, len(viewed)) // zero if there is no board
	for n, i := range viewed {
		if v := steps[i].View; v.Battle != nil && v.Run != nil {
			floors[n] = v.Run.Floor
		}
	}
	for n := 1; n+1 < len(viewed); n++ {
		step, within := &steps[viewed[n]], floors[n] != 0 && !slices.ContainsFunc(floors[n-1:n+2], func(f int) bool { return f != floors[n] })
		if !within || step.View.Run.Turns%stride == 0 {
			continue
		}
		step.View, dropped = nil, true
		for i := viewed[n-1] + 1; stride > longestPlayback && i <= viewed[n]; i++ {
			steps[i].Events = nil
		}
	}
	return dropped
}
