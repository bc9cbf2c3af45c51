package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lodefall/tui/script"
	"lodefall/tui/term"
)

// windowFlag is a size, written as 240x72.
type windowFlag term.Size

func (*windowFlag) Type() string { return "WxH" }

func (f *windowFlag) String() string { return fmt.Sprintf("%dx%d", f.Width, f.Height) }

func (f *windowFlag) Set(text string) error {
	width, height, err := script.ParseSize(text)
	if err == nil {
		*f = windowFlag{width, height}
	}
	return err
}

// bytesFlag is an amount of disk, written as 32MiB or 32M.
type bytesFlag int64

func (*bytesFlag) Type() string { return "SIZE" }

func (f *bytesFlag) String() string { return fmt.Sprintf("%dMiB", *f>>20) }

func (f *bytesFlag) Set(text string) error {
	text = strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
	for i, unit := range []string{"K", "M", "G"} {
		if number, ok := strings.CutSuffix(text, unit); ok {
			if n, err := strconv.ParseInt(strings.TrimSpace(number), 10, 32); err == nil {
				*f = bytesFlag(n << (10 * (i + 1)))
				return nil
			}
		}
	}
	return errors.New("expected a whole number of KiB, MiB or GiB, such as 32MiB")
}
