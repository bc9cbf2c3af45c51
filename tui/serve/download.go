package serve

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"time"

	"lodefall/host"
)

// downloadCommand is the one command that a client may give.
const downloadCommand = "saves"

// downloadPatience is how long a client gets to take its saves.
const downloadPatience = 10 * time.Minute

var (
	errDownloaded   = ending{"downloaded", "Unzip the file into a folder, and play it with lodefall --data-dir FOLDER.", 0}
	errGuestSaves   = ending{"command", "As a guest you have no saves: connect with your SSH key.", 1}
	errDownloading  = ending{"command", "Your saves are being sent already.", 1}
	errSavesOnATerm = ending{"command", "Your saves come as a zip file, so leave out -t: ssh HOST saves > saves.zip", 1}
)

// download sends a player their saves. It takes over nothing, so they may be playing meanwhile.
func (c *connection) download(ctx context.Context, t *terminal) ending {
	switch {
	case c.id == "":
		return c.refuse(errGuestSaves)
	case t.pty:
		return c.refuse(errSavesOnATerm)
	}
	if _, busy := c.downloading.LoadOrStore(c.id, true); busy {
		return c.refuse(errDownloading)
	}
	defer c.downloading.Delete(c.id)
	defer time.AfterFunc(downloadPatience, c.hangUp).Stop()
	defer context.AfterFunc(ctx, c.hangUp)()
	out := bufio.NewWriterSize(t, 32<<10)
	if err := cmp.Or(host.ReadStored(c.store.Saves(c.id), time.Now()).Archive(out), out.Flush()); err != nil {
		c.log.Warn("download failed", "error", err)
		return ending{"download_failed", fmt.Sprintf("Your saves could not be sent: %v.", err), 1}
	}
	c.log.Info("downloaded")
	return errDownloaded
}
