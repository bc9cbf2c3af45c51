package hosting_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"lodefall/saves/hosting"
	"lodefall/saves/hosting/hostingtest"
	"lodefall/saves/scores"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheContractOfTheStore(t *testing.T) {
	hostingtest.Run(t, func(t *testing.T) hosting.Store {
		f, err := hosting.OpenFolder(t.TempDir(), scores.Config{Rules: hostingtest.Rules})
		must(t, err)
		t.Cleanup(func() { must(t, f.Close()) })
		return f
	})
}

func TestTimeAwayStartsWithTheFirstReleaseThatCountsIt(t *testing.T) {
	dir, longAgo := t.TempDir(), time.Now().AddDate(-1, 0, 0)
	ann := filepath.Join(dir, "players", "ann")
	must(t, os.MkdirAll(ann, 0o700))
	for aged, old := range []string{ann, filepath.Join(ann, hosting.SeenFile)} {
		must(t, os.Chtimes(old, longAgo, longAgo))
		f, err := hosting.OpenFolder(dir, scores.Config{})
		must(t, err)
		if removed, err := hosting.Expire(t.Context(), f, time.Hour, 1); len(removed) != aged || err != nil {
			t.Errorf("with %s a year old, %v expired (%v)", old, removed, err)
		}
		must(t, f.Close())
	}
}
