package serve

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"golang.org/x/crypto/ssh"

	"lodefall/saves"
)

const hostKeyFile = "host_key"

// loadHostKey returns the server's key, which it makes only if there is none.
func loadHostKey(folder saves.Folder) (ssh.Signer, error) {
	path := folder.Path(hostKeyFile)
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = makeHostKey(folder)
	} else if err == nil && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
		return nil, fmt.Errorf("others can read the host key: run chmod 600 %s", path)
	}
	var data []byte
	if err == nil {
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("the host key cannot be used: %w", err)
	}
	key, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("%s is not a private key without a passphrase: restore it, or remove it to get a new one", path)
	}
	return key, nil
}

func makeHostKey(folder saves.Folder) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "lodefall")
	if err != nil {
		return err
	}
	return saves.Replace(folder, hostKeyFile, pem.EncodeToMemory(block))
}
