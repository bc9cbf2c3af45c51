package admin

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"
)

// The socket is in a folder of its own, which only the server's user and root can enter.
const socketDir, socketFile = "admin", "socket"

// reply is a piece of a request's output. The last one says how it ended.
type reply struct {
	Output []byte
	Last   bool
	Error  string
}

// Listen opens the socket of a data folder, which the caller must hold.
func Listen(dataDir string) (listener net.Listener, _ error) {
	dir := filepath.Join(dataDir, socketDir)
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.Chmod(dir, 0o700), os.RemoveAll(filepath.Join(dir, socketFile))); err != nil {
		return nil, err
	}
	err := atSocket(dir, func(path string) (err error) {
		listener, err = net.Listen("unix", path)
		return err
	})
	return listener, err
}

// atSocket gives use a path to the socket that is short enough to be its address.
func atSocket(dir string, use func(path string) error) error {
	const longest = 100 // systems take 103 to 107 bytes
	if path := filepath.Join(dir, socketFile); len(path) <= longest {
		return use(path)
	}
	short, err := os.MkdirTemp("", "lodefall")
	if err != nil {
		return err
	}
	defer os.RemoveAll(short) //nolint:errcheck // it holds only a link
	if dir, err = filepath.Abs(dir); err == nil {
		err = os.Symlink(dir, filepath.Join(short, "d"))
	}
	if err != nil {
		return err
	}
	return use(filepath.Join(short, "d", socketFile))
}

// Answer carries out the one request that comes on a connection to the socket.
func (o Operator) Answer(conn net.Conn) {
	const largest, patience = 64 << 10, 10 * time.Second
	var r Request
	_ = conn.SetReadDeadline(time.Now().Add(patience)) // if it is closed, reading says so
	if json.NewDecoder(io.LimitReader(conn, largest)).Decode(&r) != nil {
		return
	}
	replies := replyWriter{json.NewEncoder(conn)}
	out, last := bufio.NewWriter(replies), reply{Last: true}
	if err := errors.Join(o.Do(r, out), out.Flush()); err != nil {
		last.Error = err.Error()
	}
	_ = replies.Encode(last) // the operator may have gone
}

type replyWriter struct{ *json.Encoder }

func (w replyWriter) Write(p []byte) (int, error) { return len(p), w.Encode(reply{Output: p}) }

// Call has the server of a data folder carry out a request.
func Call(dataDir string, r Request, out io.Writer) error {
	var conn net.Conn
	err := atSocket(filepath.Join(dataDir, socketDir), func(path string) (err error) {
		conn, err = net.Dial("unix", path)
		return err
	})
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("only the user who runs the server on %s, or root, can do this", dataDir)
	} else if err != nil {
		return fmt.Errorf("no server is running on %s: give the --data-dir or --database that it was started with", dataDir)
	}
	defer conn.Close() //nolint:errcheck // all has been read
	err = json.NewEncoder(conn).Encode(r)
	for replies := json.NewDecoder(conn); err == nil; {
		var next reply
		switch err = replies.Decode(&next); {
		case err != nil:
			return fmt.Errorf("the server stopped before it had answered: %w", err)
		case next.Error != "":
			return errors.New(next.Error)
		case next.Last:
			return nil
		}
		_, err = out.Write(next.Output)
	}
	return err
}
