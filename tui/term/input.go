package term

import (
	"bytes"
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// chunk is the bytes of one read. It has its time, as the model may be too busy to take it at once.
type chunk struct {
	data []byte
	at   time.Time
}

// read passes on what in yields, and closes the channel when in ends.
func read(ctx context.Context, in io.Reader, chunks chan<- chunk) {
	defer close(chunks)
	buf := make([]byte, 1024)
	for {
		n, err := in.Read(buf)
		if n > 0 {
			select {
			case chunks <- chunk{bytes.Clone(buf[:n]), time.Now()}:
			case <-ctx.Done():
				return
			}
		}
		if err != nil {
			return
		}
	}
}

// firstInput is a read's first message with its [InputMsg], which saves waking the program twice.
type firstInput struct {
	read  InputMsg
	first tea.Msg
}

// listen sends the terminal's keys and sizes, in order, until ctx or the input ends.
// For a read that completes nothing it sends nil, so that such input can be paced too.
func listen(ctx context.Context, keys decoder, chunks <-chan chunk, resizes <-chan Size, send func(tea.Msg)) {
	var (
		last    chunk
		timeout <-chan time.Time
	)
	for open := true; open; {
		var msgs []tea.Msg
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
		case last, open = <-chunks:
			msgs = keys.feed(last.data)
			if !open {
				msgs = append(keys.flush(), tea.QuitMsg{})
			}
		case <-timeout:
			msgs = keys.flush()
		}
		if len(msgs) == 0 {
			send(nil)
		} else if open {
			msgs[0] = firstInput{InputMsg{At: last.at, Count: len(msgs)}, msgs[0]}
		}
		for _, msg := range msgs {
			send(msg)
		}
		timeout = nil
		if wait := keys.timeout(); wait > 0 {
			timeout = time.After(wait)
		}
	}
}
