package saves

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/zstd"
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

// appendFrame adds text to compressed data, quickly and loosely.
func appendFrame(data, text []byte) []byte { return quickEncoder().EncodeAll(text, data) }

// pack compresses a whole recording. Each view is much like earlier ones, so
// this takes a tenth of the room of a frame for each turn.
func pack(text []byte) []byte {
	packing.Lock()
	defer packing.Unlock()
	return encoder(zstd.SpeedBetterCompression, 2<<20).EncodeAll(text, nil) // its tables are too large to keep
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
