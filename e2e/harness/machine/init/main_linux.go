// Command init is the first process of a machine. Its one argument is the machine.Spec, as JSON.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/machine"
)

// restartPause keeps a service that waits for another from spinning.
const restartPause = time.Second

func main() {
	var spec machine.Spec
	if err := json.Unmarshal([]byte(os.Args[1]), &spec); err != nil {
		log.Fatal(err)
	}
	for _, step := range []func(machine.Spec) error{enterRoot, setUp, relayPorts, supervise} {
		if err := step(spec); err != nil {
			log.Fatal(err)
		}
	}
}

func setUp(spec machine.Spec) error {
	out, err := exec.Command("sh", "-ec", spec.Setup).CombinedOutput()
	if err != nil {
		return fmt.Errorf("setting the machine up: %w: %s", err, out)
	}
	return nil
}

// supervise keeps the services running. It also inherits every process that loses its parent, and has to wait for those.
func supervise(spec machine.Spec) error {
	running, due := map[int][]string{}, spec.Services
	for {
		for _, service := range due {
			id, err := start(spec.Dir, service)
			if err != nil {
				return err
			}
			running[id] = service
		}
		due = nil
		var status syscall.WaitStatus
		id, _ := syscall.Wait4(-1, &status, 0, nil) // after an interruption there is no such service
		if service, found := running[id]; found {
			log.Printf("%s ended with exit code %d", service[0], status.ExitStatus())
			delete(running, id)
			due = append(due, service)
			time.Sleep(restartPause)
		}
	}
}

func start(dir string, service []string) (id int, err error) {
	output, err := os.OpenFile(filepath.Join(dir, service[0]+".log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return 0, err
	}
	defer output.Close()
	cmd := exec.Command(service[0], service[1:]...)
	cmd.Stdout, cmd.Stderr = output, output
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	return cmd.Process.Pid, nil
}
