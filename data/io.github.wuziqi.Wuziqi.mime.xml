<?xml version="1.0" encoding="UTF-8"?>
<!-- No globs of our own: a lone glob wins whatever its weight, and other programs use these extensions too.
     POS, REC and SAV have no signature, so they get no type. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The system's SGF type is Go's, and stays with the Go programs. With a second glob for the
       extension, the content decides: gomoku's number, or another with gomoku's board. -->
  <mime-type type="application/x-gomoku-sgf">
    <comment>Gomoku game record</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <comment xml:lang="zh_TW">五子棋棋譜</comment>
    <sub-class-of type="application/x-go-sgf"/>
    <generic-icon name="io.github.wuziqi.Wuziqi"/>
    <glob pattern="*.sgf" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:8" value="(">
        <match type="string" offset="1:256" value="GM[4]"/>
        <match type="string" offset="1:256" value="SZ[15]">
          <match type="string" offset="1:256" value="GM[1]"/>
          <match type="string" offset="1:256" value="GM[5]"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <comment xml:lang="zh_TW">RenLib 棋譜庫</comment>
    <generic-icon name="io.github.wuziqi.Wuziqi"/>
    <magic priority="60">
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-piskvork-psq">
    <comment>Piskvork game record</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <comment xml:lang="zh_TW">Piskvork 棋譜</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="io.github.wuziqi.Wuziqi"/>
    <magic priority="60">
      <!-- Up to 3 bytes in, for a byte order mark. The size tells it from prose. -->
      <match type="string" offset="0:3" value="Piskvorky ">
        <match type="string" offset="11:15" value="x">
          <match type="string" offset="13:18" value=","/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-renjunet-rif+xml">
    <comment>RenjuNet game database</comment>
    <comment xml:lang="zh_CN">RenjuNet 对局数据库</comment>
    <comment xml:lang="zh_TW">RenjuNet 對局資料庫</comment>
    <sub-class-of type="application/xml"/>
    <generic-icon name="io.github.wuziqi.Wuziqi"/>
    <magic priority="60">
      <match type="string" offset="0:2048" value="&lt;database ">
        <match type="string" offset="0:4000" value="&lt;country ">
          <match type="string" offset="0:4000" value=" reversed="/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
