package org.veinsum.uima;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Messages over a pair of pipes, as in veinsum/interop/channel.py: lists of strings, the first a verb. */
final class Channel {
  private static final int MAGIC = 0x56534d31;

  private final DataInputStream in;
  private final DataOutputStream out;

  Channel(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  void send(List<String> message) throws IOException {
    out.writeInt(MAGIC);
    out.writeInt(message.size());
    for (String part : message) {
      byte[] bytes = part.getBytes(UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
    out.flush();
  }

  List<String> receive() throws IOException {
    if (in.readInt() != MAGIC) {
      throw new IOException("it wrote something that is not a veinsum message");
    }
    var message = new ArrayList<String>();
    for (int left = in.readInt(); left > 0; left--) {
      var bytes = new byte[in.readInt()];
      in.readFully(bytes);
      message.add(new String(bytes, UTF_8));
    }
    return message;
  }
}
