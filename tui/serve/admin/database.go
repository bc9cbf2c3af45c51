package admin

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"lodefall/saves/hosting"
	"lodefall/saves/postgres"
	"lodefall/saves/scores"
	"lodefall/tui/internal/present"
)

// Letter carries an order through the database.
type Letter struct {
	Order *Order `json:"order,omitempty"`
}

// OnDatabase returns the operator of all the servers that share a database.
func OnDatabase(db *postgres.DB) Operator {
	return Operator{Store: db, Tell: func(order Order) (all []Session, _ error) {
		body, err := json.Marshal(Letter{&order})
		if err != nil {
			return nil, err
		}
		replies, silent, err := db.Ask(body)
		for _, reply := range replies {
			var sessions []Session
			err = errors.Join(err, json.Unmarshal(reply.Body, &sessions))
			all = append(all, sessions...)
		}
		for _, server := range silent {
			err = errors.Join(err, fmt.Errorf("the server %s did not answer", server.Name))
		}
		return all, err
	}}
}

// Import copies the data folder of a server that has been stopped into a database.
func Import(db *postgres.DB, dir string, out io.Writer) error {
	if _, err := os.Stat(filepath.Join(dir, hosting.HostKey)); err != nil {
		return fmt.Errorf("%s is not a server's data folder, which has a file named %s", dir, hosting.HostKey)
	}
	folder, err := hosting.OpenFolder(dir, scores.Config{})
	if err != nil {
		return err
	}
	done, err := db.Import(folder)
	fmt.Fprintf(out, "Imported %s, %s and %s.\n", present.Count(done.Players, "player"), present.Count(done.Scores, "score"), present.Count(done.Bans, "ban"))
	if len(done.Skipped) > 0 {
		fmt.Fprintf(out, "Left out, as the database has them already:\n%s\n", strings.Join(done.Skipped, "\n"))
	}
	if len(done.OtherSecrets) > 0 {
		fmt.Fprintf(out, "The database keeps its own %s, so the folder's players will be warned that the host has changed.\n", strings.Join(done.OtherSecrets, ", "))
	}
	return errors.Join(err, folder.Close())
}
