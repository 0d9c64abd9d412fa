# Raspberry Pi Imager leaves the Wi-Fi in a file like this.
network:
  version: 2
  renderer: NetworkManager
  wifis:
    wlan0:
      addresses: [192.168.77.2/24]
      access-points:
        "Our House":
          password: "kitchen table"
