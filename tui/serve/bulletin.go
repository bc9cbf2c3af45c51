package serve

import (
	"cmp"
	"fmt"
	"os"
	"sync"
	"time"

	"lodefall/saves/textfile"
	"lodefall/tui/serve/admin"
)

// bulletinLength is how long a message stays, whatever is pressed.
const bulletinLength = 15 * time.Second

// bulletin is what the server has to tell one player, over whatever screen they are on. Any goroutine may change it.
type bulletin struct {
	// changed holds a token while the player has yet to be shown a change.
	changed chan struct{}

	mu      sync.Mutex
	message string
	until   time.Time
	// warning is shown whenever there is no message.
	warning string
}

func (b *bulletin) post(message string, length time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.message, b.until = message, time.Now().Add(length)
	b.redraw()
}

// warn sets the warning, or with "" ends it.
func (b *bulletin) warn(warning string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if warning != b.warning {
		b.warning = warning
		b.redraw()
	}
}

func (b *bulletin) redraw() {
	select {
	case b.changed <- struct{}{}:
	default:
	}
}

// text returns what is to be shown, and for how much longer if it is a message.
func (b *bulletin) text() (text string, left time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if left = max(time.Until(b.until), 0); left == 0 {
		b.message = ""
	}
	return cmp.Or(b.message, b.warning), left
}

// wait returns true once the text may have changed, or false once done is closed.
func (b *bulletin) wait(done <-chan struct{}) bool {
	var over <-chan time.Time
	if _, left := b.text(); left > 0 {
		over = time.After(left)
	}
	select {
	case <-b.changed:
	case <-over:
	case <-done:
		return false
	}
	return true
}

// readMotd returns the message of the day in a file, or "" if none is named.
func readMotd(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("the message of the day cannot be read: %w", err)
	}
	text, err := admin.Message(string(textfile.FromUTF16(data)))
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// motd reads the file each time, so that an edit needs no restart.
func (c *connection) motd() string {
	text, err := readMotd(c.config.Motd)
	if err != nil {
		c.log.Error("motd", "error", err)
	}
	return text
}
