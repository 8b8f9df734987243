// Command healthprobe answers to the name grpc_health_probe in a catalog's image. It has the two flags that OLM's probes pass.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

func main() {
	address := flag.String("addr", "", "the server's `address`")
	timeout := flag.Duration("rpc-timeout", time.Second, "how long to wait for its answer")
	flag.Parse()
	if err := check(*address, *timeout); err != nil {
		log.Fatal(err)
	}
}

func check(address string, timeout time.Duration) error {
	connection, err := grpc.NewClient("passthrough:///"+address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	answer, err := health.NewHealthClient(connection).Check(ctx, &health.HealthCheckRequest{})
	if err != nil {
		return err
	}
	if answer.GetStatus() != health.HealthCheckResponse_SERVING {
		return fmt.Errorf("the server is %s", answer.GetStatus())
	}
	return nil
}
