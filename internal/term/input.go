package term

import (
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// read passes on what in yields, and closes the channel when in ends.
func read(ctx context.Context, in io.Reader, chunks chan<- []byte) {
	defer close(chunks)
	buf := make([]byte, 1024)
	for {
		n, err := in.Read(buf)
		if n > 0 {
			select {
			case chunks <- append([]byte(nil), buf[:n]...):
			case <-ctx.Done():
				return
			}
		}
		if err != nil {
			return
		}
	}
}

// listen sends the terminal's keys and sizes, in order, until ctx or the input ends.
// For a read that completes nothing it sends nil, so that such input can be paced too.
func listen(ctx context.Context, chunks <-chan []byte, resizes <-chan Size, send func(tea.Msg)) {
	var (
		keys    decoder
		timeout <-chan time.Time
	)
	for open := true; open; {
		var (
			msgs  []tea.Msg
			chunk []byte
		)
		select {
		case <-ctx.Done():
			return
		case size, ok := <-resizes:
			if ok {
				send(size)
			} else {
				resizes = nil
			}
			continue
		case chunk, open = <-chunks:
			msgs = keys.feed(chunk)
			if !open {
				msgs = append(keys.flush(), tea.QuitMsg{})
			}
		case <-timeout:
			msgs = keys.flush()
		}
		if len(msgs) == 0 {
			send(nil)
		}
		for _, msg := range msgs {
			send(msg)
		}
		timeout = nil
		if wait := keys.patience(); wait > 0 {
			timeout = time.After(wait)
		}
	}
}
