package script

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lodefall/saves/textfile"
)

const maxBytes = 1 << 20

// readLines returns the lines of a text file, however an editor saved it.
func readLines(r io.Reader) ([]string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, errors.New("a script may be at most 1 MiB long")
	}
	data = textfile.FromUTF16(data)
	if err := textfile.Check(data); err != nil {
		return nil, err
	}
	// Joining files leaves byte order marks in the middle, and DOS ends with Ctrl+Z.
	tidy := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")
	return strings.Split(tidy.Replace(strings.TrimSuffix(norm.NFC.String(string(data)), "\x1a")), "\n"), nil
}
