export CGO_ENABLED := 0

# Each end-to-end test leases a cluster, which mostly waits on OLM's rate limit.
PARALLEL ?= 8
RUN ?= .

.PHONY: build test unit e2e lint generate demo cluster

build:
	go build -o bin/olmwave ./cmd/olmwave

test: unit e2e

unit:
	go test -timeout 10m ./...

e2e:
	cd e2e && go run ./cmd/prebuild && go test -count 1 -timeout 40m -parallel $(PARALLEL) -run '$(value RUN)' $(TESTFLAGS) ./...

generate:
	go generate ./...
