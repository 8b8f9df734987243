package main

import (
	"io"
	"log"
	"net"
	"os"

	"github.com/olmwave/olmwave/e2e/harness/machine"
)

// relayPorts opens the only two ways between the machine and its host.
func relayPorts(spec machine.Spec) error {
	inherited := os.NewFile(machine.PublishedFD, "published")
	defer inherited.Close()
	published, err := net.FileListener(inherited)
	if err != nil {
		return err
	}
	forwarded, err := net.Listen("tcp", spec.Forwarded.String())
	if err != nil {
		return err
	}
	go relay(published, "tcp", spec.Published.String())
	go relay(forwarded, "unix", spec.ForwardedTo)
	return nil
}

func relay(listener net.Listener, network, address string) {
	for {
		client, err := listener.Accept()
		if err != nil {
			log.Fatal(err)
		}
		go join(client, network, address)
	}
}

// join copies both ways until either side hangs up. If nothing serves the address yet, it hangs up itself.
func join(client net.Conn, network, address string) {
	defer client.Close()
	server, err := net.Dial(network, address)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, client)
	}()
	_, _ = io.Copy(client, server)
}
