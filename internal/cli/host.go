package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"lodefall/host"
)

// withHost plays on a host, in the slot if one was named, and then saves.
func (f *playFlags) withHost(headless bool, play func(*host.Host) error) error {
	h, err := host.Start(host.Options{Dir: f.dir, Seed: f.seed, Headless: headless}, f.mods...)
	if err != nil {
		return err
	}
	if f.slot != "" {
		err := h.ProfileErr() // with the title skipped, nothing would offer to mend it
		if err == nil {
			err = h.OpenOrCreate(f.slot)
		}
		if err != nil {
			return withRestoreAdvice(err)
		}
	}
	err = guarded(h, play)
	return errors.Join(err, h.Close())
}

// printModNotice says that the slot is played without a --mod, where there is no screen to say it on.
func printModNotice(h *host.Host, stderr io.Writer) {
	if _, mods := h.Lacking(); len(mods) > 0 {
		fmt.Fprintln(stderr, "lodefall:", h.TakeModNotice())
	}
}

// guarded makes an error of a panic, so that the game is still saved.
func guarded(h *host.Host, play func(*host.Host) error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = crashed(h, fmt.Sprint(value), string(debug.Stack()))
		}
	}()
	return play(h)
}

// crashed writes an internal error to the log, and says where that is. With no log, it says all of it.
func crashed(h *host.Host, what, stack string) error {
	if h.Log(what, stack); h.LogPath() == "" {
		return fmt.Errorf("an internal error stopped the game: %s\n%s", what, stack)
	}
	what, _, _ = strings.Cut(what, "\n")
	return fmt.Errorf("an internal error stopped the game: %s; the details are in %s", what, h.LogPath())
}

// withRestoreAdvice says how to take up the offer of a previous copy.
func withRestoreAdvice(err error) error {
	if host.Restorable(err) {
		return fmt.Errorf("%w from the title screen: run lodefall without --slot", err)
	}
	return err
}
