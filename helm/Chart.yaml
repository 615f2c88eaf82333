apiVersion: v2
name: neurogrove
description: A service that evolves small neural networks
type: application
version: 0.2.0
appVersion: 0.2.0
