/* Made by remake-code-order: the functions that a classic round runs. */
SECTIONS { .text.backtraces : { *(.text._R*5gimli[0-9]* .text._R*addr2line[0-9]* .text._R*demangle[0-9]* .text._R*miniz_oxide[0-9]*) }
.text.press : { *(
.text._RINvNtNtCsgEmfK2I1SDS_4core3fmt5float29float_to_decimal_common_exactdEB6_
.text._RINvNtNtCsgEmfK2I1SDS_4core3fmt5float32float_to_decimal_common_shortestdEB6_
.text._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecINtB8_11RawVecInnerpE7reserve21do_reserve_and_handleNtNtBa_5alloc6GlobalEBa_
.text._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecINtB8_11RawVecInnerpE7reserve21do_reserve_and_handleNtNtBa_5alloc6GlobalECs4X4t9plMPHF_9addr2line
.text._RNvCsfLfy6EI15iL_7___rustc12___rust_alloc .text._RNvCsfLfy6EI15iL_7___rustc14___rust_realloc
.text._RNvMNtCsjrHSEGnQ3l9_3std4timeNtB2_7Instant7elapsed
.text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix4timeNtB2_8Timespec12sub_timespec
.text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix4timeNtB2_8Timespec3now
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker6notify.2394
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker6notify.3190
.text._RNvMs0_NtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync4once5futexNtB5_4Once4call
.text._RNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner10deallocateCsduwmD7cSIQq_5gimli
.text._RNvMs3_NtCslNYArtu3iFV_5alloc7raw_vecINtB5_6RawVecINtNtNtCsduwmD7cSIQq_5gimli4read4unit14AttributeValueINtNtBR_12endian_slice11EndianSliceNtNtBT_9endianity12LittleEndianEjEE8grow_oneCsjrHSEGnQ3l9_3std
.text._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner11finish_growB7_
.text._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner11finish_growCsduwmD7cSIQq_5gimli
.text._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner11finish_growCsjrHSEGnQ3l9_3std
.text._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner14grow_amortizedCsduwmD7cSIQq_5gimli
.text._RNvMs_NtNtCslNYArtu3iFV_5alloc3ffi5c_strNtB4_7CString19__from_vec_unchecked
.text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral
.text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter19pad_formatted_parts
.text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter21write_formatted_parts
.text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter3pad .text._RNvNtCsgEmfK2I1SDS_4core3fmt5write
.text._RNvNtNtCsgEmfK2I1SDS_4core3num7flt2dec17digits_to_dec_str
.text._RNvNtNtCsgEmfK2I1SDS_4core3str8converts9from_utf8
.text._RNvNtNtNtCsgEmfK2I1SDS_4core3num7dec2flt5parse12parse_number
.text._RNvNtNtNtCsgEmfK2I1SDS_4core7unicode12unicode_data11conversions8to_lower
.text._RNvNtNtNtCsgEmfK2I1SDS_4core7unicode12unicode_data11conversions8to_upper
.text._RNvNtNtNtNtCsgEmfK2I1SDS_4core3num7flt2dec8strategy5grisu16format_exact_opt
.text._RNvNtNtNtNtCsgEmfK2I1SDS_4core3num7flt2dec8strategy5grisu19format_shortest_opt
.text._RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_9Formatter12pad_integral12write_prefix
.text._RNvNvNtCslNYArtu3iFV_5alloc3fmt6format12format_inner
.text._RNvNvNtNtNtNtCsgEmfK2I1SDS_4core3num7flt2dec8strategy5grisu16format_exact_opt14possibly_round
.text._RNvXNtNtCsgEmfK2I1SDS_4core3str4iterNtB2_5CharsNtNtNtNtB6_4iter6traits8iterator8Iterator10advance_by
.text._RNvXs0_NvMs_NtNtCslNYArtu3iFV_5alloc3ffi5c_strNtBa_7CString3newReNtB5_11SpecNewImpl13spec_new_impl
.text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3num7dec2fltdNtNtNtB9_3str6traits7FromStr8from_str
.text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6randomNtB5_13DefaultHasherNtNtCsgEmfK2I1SDS_4core4hash6Hasher5write.4341
.text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6randomNtB5_13DefaultHasherNtNtCsgEmfK2I1SDS_4core4hash6Hasher5write.5373
.text._RNvXs4_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core5clone5Clone5clone
.text._RNvXs7_NtNtCsgEmfK2I1SDS_4core3fmt5floatdNtB7_7Display3fmt
.text._RNvXs8_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impmNtB9_7Display3fmt
.text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt5Write10write_char
.text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt5Write10write_char.349
.text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt5Write9write_str
.text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt5Write9write_str.1162
.text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt5Write9write_str.348
.text._RNvXs_NtCsjrHSEGnQ3l9_3std4timeNtB4_7InstantINtNtNtCsgEmfK2I1SDS_4core3ops5arith3AddNtNtBN_4time8DurationE3add
.text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearcherNtB4_8Searcher10next_match
.text._RNvXsd_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impyNtB9_7Display3fmt
.text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt7Display3fmt.2393
.text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt7Display3fmt.3189
.text._ZN106_$LT$c*29b44286d4f77de3E* .text._ZN106_$LT$c*d16b891e34284ab1E* .text._ZN106_$LT$c*f91ba86ac8212ce1E*
.text._ZN10env_fil*939c9d8b0255f8ceE* .text._ZN10softbuf*7b43b710cbfb0dfbE* .text._ZN10softbuf*81fcff5c3985bed2E*
.text._ZN10softbuf*c2fd7320006a60e8E* .text._ZN10softbuf*d6b972b3aa47d547E* .text._ZN112_$LT$s*0926965efb0d4757E*
.text._ZN112_$LT$s*19c03d9b75a1cdb8E* .text._ZN112_$LT$s*1c267edea2f9d44fE* .text._ZN112_$LT$s*418d1d49e4cad71dE*
.text._ZN112_$LT$s*57afb4b082fef0fbE* .text._ZN112_$LT$s*a448d3605a5231a9E* .text._ZN112_$LT$s*b50f639b9614f703E*
.text._ZN112_$LT$s*f97bffb10d8ae543E* .text._ZN115_$LT$c*11ff6626887b8904E* .text._ZN115_$LT$c*dbe0cc072c5c5110E*
.text._ZN116_$LT$s*5a6b4e95355f9cd0E* .text._ZN116_$LT$s*e8620a64cc9f1792E* .text._ZN117_$LT$s*1a59d34a6d9718f6E*
.text._ZN117_$LT$s*c89ea4cf5f575efbE* .text._ZN118_$LT$s*1fdf343484082b20E* .text._ZN118_$LT$s*364b73717d47d3e6E*
.text._ZN118_$LT$s*9cb5a1ce9553ba9bE* .text._ZN118_$LT$s*daf9f96a449d8ef3E* .text._ZN139_$LT$c*05df6941dded1558E*
.text._ZN139_$LT$c*57f1d6959aac3995E* .text._ZN139_$LT$c*ccd9c0ce6085267bE* .text._ZN139_$LT$c*f04ead8c8e48b1a0E*
.text._ZN13fluent_*07f150538ba953f0E* .text._ZN13fluent_*0d5d518d2e684719E* .text._ZN13fluent_*3618654eeb6b4ec0E*
.text._ZN13fluent_*449c1c28ed4b1f37E* .text._ZN13fluent_*719c35aa55a17ed4E* .text._ZN13fluent_*8b66e72b776e3a1aE*
.text._ZN13fluent_*ab725bf1858ff22aE* .text._ZN13fluent_*bdca773749ad869dE* .text._ZN13fluent_*c19b4a98540b2bbbE*
.text._ZN13fluent_*c1b46ade8c44a81cE* .text._ZN13fluent_*ca3910d0c8ef2a6cE* .text._ZN13fluent_*e55a4062623b065eE*
.text._ZN14x11rb_p*1f83248c15a3ec4bE* .text._ZN192_$LT$s*45acfd9d153cc55dE* .text._ZN192_$LT$s*7893332b73a13eafE*
.text._ZN3std2io5W*13ef102bf288dac7E* .text._ZN3std2io5W*b3fe510104f05259E* .text._ZN3std2io5i*660c7178911a8366E*
.text._ZN3std2io5i*84d99d8152f95f6aE* .text._ZN3std3sys9*0c5c28cc0b6d2b30E* .text._ZN3std3sys9*b1bf64ab442f0172E*
.text._ZN3std4sync*006f29e896658d83E* .text._ZN3std4sync*00a8b21c6e568becE* .text._ZN3std4sync*0a4e8549951d7132E*
.text._ZN3std4sync*0b1426db266e10afE* .text._ZN3std4sync*18ed26861d165343E* .text._ZN3std4sync*245763f335db634cE*
.text._ZN3std4sync*27504354da299012E* .text._ZN3std4sync*28d1c4b71512201dE* .text._ZN3std4sync*489879102b8ded30E*
.text._ZN3std4sync*5637ffba3e1acb04E* .text._ZN3std4sync*5cfd85cc00ea123eE* .text._ZN3std4sync*5f51dc0222a0430dE*
.text._ZN3std4sync*89dbee7e10bf7842E* .text._ZN3std4sync*9e4b4322da0f87c4E* .text._ZN3std4sync*a96d1e5666b5306fE*
.text._ZN3std4sync*b44ecea17780cd8aE* .text._ZN3std4sync*beb9e5d3edef2779E* .text._ZN3std4sync*c61a99eca6ce9a5dE*
.text._ZN3std4sync*d516b18da9cc8a72E* .text._ZN3std4sync*f338913d3d0ad6c6E* .text._ZN44_$LT$$R*185efbca3e6cc74eE*
.text._ZN44_$LT$$R*52d633678ffd394dE* .text._ZN44_$LT$$R*a41ee80746544223E* .text._ZN44_$LT$$R*d4359fa2412c444eE*
.text._ZN44_$LT$$R*fa970e04cfd73edbE* .text._ZN49_$LT$lo*3d96ea6c7b118bc1E* .text._ZN4core3ops*74c107ecc135fd47E*
.text._ZN4core3ops*a5cbe891b0c54639E* .text._ZN4core3ptr*033e997c70d0798dE* .text._ZN4core3ptr*0470d14f48bfbc4aE*
.text._ZN4core3ptr*0f646e9a2a91bb83E* .text._ZN4core3ptr*163f281e087866beE* .text._ZN4core3ptr*1ac4ec2c960bc42cE*
.text._ZN4core3ptr*1c4021ecb5feef84E* .text._ZN4core3ptr*27e012efc6e9611bE* .text._ZN4core3ptr*2bd6fe09e1812974E*
.text._ZN4core3ptr*4202445514fbd3fdE* .text._ZN4core3ptr*42d850aeefb19233E* .text._ZN4core3ptr*441b7cbd8efe1efeE*
.text._ZN4core3ptr*459e605aa72a9a01E* .text._ZN4core3ptr*4694c1701a9c6180E* .text._ZN4core3ptr*47cdf02ae9ffec95E*
.text._ZN4core3ptr*4b09d8032794b386E* .text._ZN4core3ptr*4b5ddd33210256baE* .text._ZN4core3ptr*4e3d6d90b8a01c8fE*
.text._ZN4core3ptr*51cfc67bd164e5c2E* .text._ZN4core3ptr*53b3f175f62e79a7E* .text._ZN4core3ptr*5b603d2c77ef8736E*
.text._ZN4core3ptr*60605654b4a4d863E* .text._ZN4core3ptr*651bd646c37cf606E* .text._ZN4core3ptr*66a26df1d94f00bcE*
.text._ZN4core3ptr*68065e5f5b6fb44dE* .text._ZN4core3ptr*71388d6ab47add5fE* .text._ZN4core3ptr*78edee3a3ac0312cE*
.text._ZN4core3ptr*7f6539a8a2a572e8E* .text._ZN4core3ptr*8164790f61a8d174E* .text._ZN4core3ptr*89502aab19196ea8E*
.text._ZN4core3ptr*8a84bc6216762f11E* .text._ZN4core3ptr*8bbee22947a20ca1E* .text._ZN4core3ptr*8ebae9909884403eE*
.text._ZN4core3ptr*8f98ed47cee0f618E* .text._ZN4core3ptr*920bffccd2b81dc8E* .text._ZN4core3ptr*92e4dce2b8323203E*
.text._ZN4core3ptr*987ac4e6481cde5dE* .text._ZN4core3ptr*9ade9df24562289aE* .text._ZN4core3ptr*a7e89ba20c18520fE*
.text._ZN4core3ptr*ac6d3129a06051aeE* .text._ZN4core3ptr*aeabe6e7df5245a1E* .text._ZN4core3ptr*b246317170fe342bE*
.text._ZN4core3ptr*b44027fdcfdfaf9aE* .text._ZN4core3ptr*b8762688b9f4ce6dE* .text._ZN4core3ptr*b9df32bf013c02ecE*
.text._ZN4core3ptr*bb8f0e3ae38c9412E* .text._ZN4core3ptr*d393c0665f62e3e9E* .text._ZN4core3ptr*e14f7a2e848f132bE*
.text._ZN4core3ptr*e2d685e777f591eeE* .text._ZN4core3ptr*e6c1747024bf90ccE* .text._ZN4core3ptr*e71b6933db1dc19bE*
.text._ZN4core3ptr*eb3a6f9882360179E* .text._ZN4core3ptr*f1b197fd64a0b0b4E* .text._ZN4core3ptr*f1f4e73cb09309c8E*
.text._ZN4core3ptr*f3e85f4933c67fddE* .text._ZN4core3ptr*faaf9fc078b692aaE* .text._ZN4core3ptr*fc1f82a2f7903541E*
.text._ZN4core3ptr*fd55bc645aff4fa4E* .text._ZN4core4cel*0e9e843536e2d12aE* .text._ZN4core4cel*3c7582a89255e6d0E*
.text._ZN4core4cel*668214978f50e176E* .text._ZN4core4cel*72e13ca783509980E* .text._ZN4core4has*65b17c7215076f35E*
.text._ZN4core4has*a1d56d2b483c0fa6E* .text._ZN4core4has*ad3749b9a1bc068dE* .text._ZN4core4has*ae0ac5d0f5176e66E*
.text._ZN4core4has*af19c8adf675c479E* .text._ZN4core4has*b98db1a47dbf6ca0E* .text._ZN4core4has*c48f999d92cc264aE*
.text._ZN4core4has*c633cc994ffb68d6E* .text._ZN4core4has*fd9f50aabe878a72E* .text._ZN4core5sli*616fd9d88915fbcdE*
.text._ZN4core5sli*9b2f7189ef2705deE* .text._ZN50_$LT$T$*620e37ba92b730efE* .text._ZN50_$LT$T$*b8d2d3e3a7efc8d5E*
.text._ZN51_$LT$F$*016be59c365d8595E* .text._ZN51_$LT$F$*5fef04b7cb6c704dE* .text._ZN55_$LT$en*29058f32889b6b77E*
.text._ZN55_$LT$en*fca0228646f49f0eE* .text._ZN5alloc3st*7d1ff979c5ebc143E* .text._ZN5alloc3st*cf1828f5a3a8e8bfE*
.text._ZN5alloc4sy*91192b7185d1d50bE* .text._ZN5alloc4sy*e2b34e733e1d3840E* .text._ZN5alloc7ra*01fe804cfd550f56E*
.text._ZN5alloc7ra*0306a328fbd22b70E* .text._ZN5alloc7ra*032f5b262f12c128E* .text._ZN5alloc7ra*03391b96104653c7E*
.text._ZN5alloc7ra*0cd66d653eebed80E* .text._ZN5alloc7ra*1136e7b15fc08a78E* .text._ZN5alloc7ra*122ee49fe94a8e80E*
.text._ZN5alloc7ra*159101320cfde7e2E* .text._ZN5alloc7ra*1c2f3ad66694da0eE* .text._ZN5alloc7ra*1c7962b1e873c5d9E*
.text._ZN5alloc7ra*1edc5a00befd62f9E* .text._ZN5alloc7ra*2583ea9bf3759780E* .text._ZN5alloc7ra*274eb1a68895ead8E*
.text._ZN5alloc7ra*2b5f6b914ade4e82E* .text._ZN5alloc7ra*2b6a2191cedadfc6E* .text._ZN5alloc7ra*2d17730104157959E*
.text._ZN5alloc7ra*389f80dd7df7fed3E* .text._ZN5alloc7ra*394ce4f1144ce38aE* .text._ZN5alloc7ra*3e540c50b1508837E*
.text._ZN5alloc7ra*424a8a4ee083587eE* .text._ZN5alloc7ra*440887c1b1ee816aE* .text._ZN5alloc7ra*51f599ef8b702260E*
.text._ZN5alloc7ra*6a38fac73e598d1bE* .text._ZN5alloc7ra*787faebaacdea0eaE* .text._ZN5alloc7ra*7a63a9f2d4fc973aE*
.text._ZN5alloc7ra*8b6a4594e0325f3dE* .text._ZN5alloc7ra*90140e60cfa30ae4E* .text._ZN5alloc7ra*905dabf2d145d75fE*
.text._ZN5alloc7ra*94530bc7169a8c7dE* .text._ZN5alloc7ra*96e154f89ce67a37E* .text._ZN5alloc7ra*d1249a075ce8eee3E*
.text._ZN5alloc7ra*dd1b3474297b641bE* .text._ZN5alloc7ra*e6d1b722eae315aeE* .text._ZN5alloc7ra*f9408c96c3e796d9E*
.text._ZN5kurbo7be*57858457bae8d2cbE* .text._ZN5simon4ho*06f24e04de99d719E* .text._ZN5simon4ho*08f1babe4d81bda5E*
.text._ZN5simon4ho*0a1a88789e6178eeE* .text._ZN5simon4ho*0f671d68d8ebb127E* .text._ZN5simon4ho*10bff87f1b3120f9E*
.text._ZN5simon4ho*1517e67d7ab4bf5bE* .text._ZN5simon4ho*167866f111915b0eE* .text._ZN5simon4ho*17e0c810df769b02E*
.text._ZN5simon4ho*21c960f1181a7c4bE* .text._ZN5simon4ho*274e9e7686e4cfefE* .text._ZN5simon4ho*2bbb489ac1e7a554E*
.text._ZN5simon4ho*31a8002f87d5369eE* .text._ZN5simon4ho*3420b7b897d5323eE* .text._ZN5simon4ho*3755630daa7e1b58E*
.text._ZN5simon4ho*3a67667f0087ba35E* .text._ZN5simon4ho*3d40208cd6a53010E* .text._ZN5simon4ho*489445f0c6f44597E*
.text._ZN5simon4ho*4b73762172995d85E* .text._ZN5simon4ho*4c771a750246f61fE* .text._ZN5simon4ho*4f56d9926cba18b6E*
.text._ZN5simon4ho*5010d53bff817761E* .text._ZN5simon4ho*5af852654ec860f3E* .text._ZN5simon4ho*5d570d02b9eaa22bE*
.text._ZN5simon4ho*605b3be48c4fa6adE* .text._ZN5simon4ho*70b1087e2fb87839E* .text._ZN5simon4ho*721a087457d8dab4E*
.text._ZN5simon4ho*73a100c54c2d6e03E* .text._ZN5simon4ho*7e7cc561cf80e8e4E* .text._ZN5simon4ho*80c87bbf38f94ef5E*
.text._ZN5simon4ho*874588eed93f883cE* .text._ZN5simon4ho*8c509118d8c99fedE* .text._ZN5simon4ho*8c7ebc012eae50e1E*
.text._ZN5simon4ho*93b5aca2730e0bd1E* .text._ZN5simon4ho*96eee40235b68d6bE* .text._ZN5simon4ho*b0e604b4a095a5b4E*
.text._ZN5simon4ho*bf25ff08d5b45e9aE* .text._ZN5simon4ho*c6c35bce93b5bebbE* .text._ZN5simon4ho*ce6c5897ca8fccdeE*
.text._ZN5simon4ho*d5c371cc3e821014E* .text._ZN5simon4ho*d9120b8703ef8703E* .text._ZN5simon4ho*d93f58e01815a038E*
.text._ZN5simon4ho*d9e21fb13670f462E* .text._ZN5simon4ho*ddc66225d6d04538E* .text._ZN5simon4ho*f204665355c36293E*
.text._ZN5simon4ho*fd707ad0e7fe2a82E* .text._ZN5simon4ho*fe5fe3420a80cdd4E* .text._ZN5simon4ma*3feac3230c7d6549E*
.text._ZN5simon4ma*c45c6c525c417d85E* .text._ZN5simon5ga*097fdf9855a4896bE* .text._ZN5simon5ga*13c7b3e539488c8fE*
.text._ZN5simon5ga*3e66d9c8a442dad4E* .text._ZN5simon5ga*3f90108d84aa5f3bE* .text._ZN5simon5ga*4a3b096afcfee97dE*
.text._ZN5simon5ga*5dce4d7ec26ee5a2E* .text._ZN5simon5ga*69a259aa20a7abf0E* .text._ZN5simon5ga*715e31df2ea7b4fdE*
.text._ZN5simon5ga*7f57f2dc9dfcd222E* .text._ZN5simon5ga*7fb7b5f44b4376e6E* .text._ZN5simon5ga*82053e33af208de1E*
.text._ZN5simon5ga*821ca3533a834389E* .text._ZN5simon5ga*8e379265ddc13deaE* .text._ZN5simon5ga*942d0da9417d805cE*
.text._ZN5simon5ga*a1ddb373376967e1E* .text._ZN5simon5ga*b53e7b1a4128e604E* .text._ZN5simon5ga*bfa842f7d94debbeE*
.text._ZN5simon5ga*d05978b6cd8e8266E* .text._ZN5simon5ga*e5d43d94aec8d49aE* .text._ZN5simon5ga*f838f34656e2e292E*
.text._ZN5simon6dr*179e226e10f7cba1E* .text._ZN5simon6dr*376ed2919a863548E* .text._ZN5simon6dr*3cbd41c6cd330f65E*
.text._ZN5simon6dr*efd05f4db6179535E* .text._ZN5simon7lo*3728aa7ab862b62fE* .text._ZN5simon7lo*d94155e15653b69bE*
.text._ZN5simon7st*2ee46eb8363827c6E* .text._ZN5simon7st*34bfeaa05c7f7ee5E* .text._ZN5simon7st*7e60abf8bf1e4f61E*
.text._ZN5simon7st*bf5300664ef04b4bE* .text._ZN5simon7to*00980bcd32f52a2cE* .text._ZN5simon7to*0819fc8c4e7c21eaE*
.text._ZN5simon7to*09f98a5d74a57fcbE* .text._ZN5simon7to*0c032fcfbf077203E* .text._ZN5simon7to*0cd2935f1738f7e8E*
.text._ZN5simon7to*0f88febee0b7ba59E* .text._ZN5simon7to*0ff69f882caf0365E* .text._ZN5simon7to*127dd8446537ef17E*
.text._ZN5simon7to*13ae5627b5608d37E* .text._ZN5simon7to*163c0ff96d4c688fE* .text._ZN5simon7to*188ecd873b68c68bE*
.text._ZN5simon7to*18f3457ac077d9e0E* .text._ZN5simon7to*196b759f7a6134cbE* .text._ZN5simon7to*19ba7dbecd1bbb27E*
.text._ZN5simon7to*1e90972fdbcddd73E* .text._ZN5simon7to*1f3e0f787904afcdE* .text._ZN5simon7to*1fc584943f996529E*
.text._ZN5simon7to*1fc87f99f4573c93E* .text._ZN5simon7to*2355a00961e25760E* .text._ZN5simon7to*246eafa1742191b0E*
.text._ZN5simon7to*295bde99531f1e7dE* .text._ZN5simon7to*2a051052efb4356cE* .text._ZN5simon7to*2c4e97feca1ab647E*
.text._ZN5simon7to*30771cc6d2092302E* .text._ZN5simon7to*30951e3beca6f854E* .text._ZN5simon7to*3484eab12ad93300E*
.text._ZN5simon7to*34ff6fa61dfb6c45E* .text._ZN5simon7to*36d66b721e7aefd2E* .text._ZN5simon7to*38cf72364197fdf7E*
.text._ZN5simon7to*3d4343e44a41c1f9E* .text._ZN5simon7to*3f4b1cffe2910cf6E* .text._ZN5simon7to*411fb6fe8407b4e2E*
.text._ZN5simon7to*41e31a89510f208dE* .text._ZN5simon7to*45b1b1b95e58715fE* .text._ZN5simon7to*4b7524adda0bc992E*
.text._ZN5simon7to*4cb913555dcb6d11E* .text._ZN5simon7to*50b2ef3b58a24544E* .text._ZN5simon7to*51fd9c5e2dc10cb8E*
.text._ZN5simon7to*5691f17288f67371E* .text._ZN5simon7to*5692ead110452f2cE* .text._ZN5simon7to*5c4e82c776305d0eE*
.text._ZN5simon7to*5ca180db4638d41aE* .text._ZN5simon7to*5f2f59b4c581df6aE* .text._ZN5simon7to*5f32f4ff8cec2636E*
.text._ZN5simon7to*662bdece0fa7346aE* .text._ZN5simon7to*699dfbb1521793f3E* .text._ZN5simon7to*6a45dfd89549e959E*
.text._ZN5simon7to*6bc2a311832da086E* .text._ZN5simon7to*6cc0427fad9ac144E* .text._ZN5simon7to*6e5f00c8db0e5f34E*
.text._ZN5simon7to*6f08e6c88c38f1f6E* .text._ZN5simon7to*6fe9a36b031c9345E* .text._ZN5simon7to*70cec03534b6c07fE*
.text._ZN5simon7to*731490e6f018fdc5E* .text._ZN5simon7to*761dbb92a57e53b7E* .text._ZN5simon7to*76f431ef6f88e1c0E*
.text._ZN5simon7to*79ed9cd62c4e1a27E* .text._ZN5simon7to*7a1ab7d8cae682b7E* .text._ZN5simon7to*7a9aa79dd163a62fE*
.text._ZN5simon7to*7e6bf04ecfcb9caeE* .text._ZN5simon7to*80264a2d63e55384E* .text._ZN5simon7to*821fc56ba5b6d3a2E*
.text._ZN5simon7to*8a4e7488eb52a06eE* .text._ZN5simon7to*8cdec67555a404c1E* .text._ZN5simon7to*8ea113321e3c1429E*
.text._ZN5simon7to*90e7b4527515040bE* .text._ZN5simon7to*90f2fcc360fafad6E* .text._ZN5simon7to*94ed751cb7ea76c2E*
.text._ZN5simon7to*958476ed50336fc8E* .text._ZN5simon7to*959b531df7756540E* .text._ZN5simon7to*95cb18a5c5a985ddE*
.text._ZN5simon7to*96608931397f74b6E* .text._ZN5simon7to*990c0d131f1fa74eE* .text._ZN5simon7to*995f1e2c6640cd7cE*
.text._ZN5simon7to*9d8099134035d145E* .text._ZN5simon7to*9dda444305f019b2E* .text._ZN5simon7to*a0951e3bf2c8ee33E*
.text._ZN5simon7to*a23cefe366182abcE* .text._ZN5simon7to*a587e2e0451e0aa4E* .text._ZN5simon7to*a61c1f488c5a4a65E*
.text._ZN5simon7to*a67453ac8ef7dd49E* .text._ZN5simon7to*a67909c93237b56aE* .text._ZN5simon7to*a83bcc8f88b4c79fE*
.text._ZN5simon7to*ad1b508b181ed468E* .text._ZN5simon7to*afd8565be7ecda1dE* .text._ZN5simon7to*aff45ed24edd7de3E*
.text._ZN5simon7to*b06bb8d935a795dfE* .text._ZN5simon7to*b3e018f7e5e1bab4E* .text._ZN5simon7to*b5228aed7b15e230E*
.text._ZN5simon7to*b78b76603d58ff03E* .text._ZN5simon7to*b828184e68b41913E* .text._ZN5simon7to*b8b085a465037164E*
.text._ZN5simon7to*ba3aa2e0d9748d0bE* .text._ZN5simon7to*ba84b065e9a85d43E* .text._ZN5simon7to*bc5d4d4987683cc1E*
.text._ZN5simon7to*bd6eefba60d9e7ceE* .text._ZN5simon7to*bee8cf0b2bc5538cE* .text._ZN5simon7to*bf88fd454e1dc27bE*
.text._ZN5simon7to*c1a8267c5f1275b0E* .text._ZN5simon7to*c2aab0462255e56fE* .text._ZN5simon7to*c80daaf9f46c728bE*
.text._ZN5simon7to*c96bf75f57f52762E* .text._ZN5simon7to*cf7f3d230bb9000fE* .text._ZN5simon7to*cfb51d5e3bf3a408E*
.text._ZN5simon7to*cfcdf6d47b1786efE* .text._ZN5simon7to*d261e6262be5b0d4E* .text._ZN5simon7to*d2b7fe7047a2c118E*
.text._ZN5simon7to*d3a59ef0905ca4f0E* .text._ZN5simon7to*d48a2d0996169fe4E* .text._ZN5simon7to*d4ed62f851b3987cE*
.text._ZN5simon7to*d74de04f934eb5b7E* .text._ZN5simon7to*d85823fdfa1379b0E* .text._ZN5simon7to*dc294c81dbcda859E*
.text._ZN5simon7to*dfb4084d282b81c1E* .text._ZN5simon7to*e090056a6da78befE* .text._ZN5simon7to*e109d2f1f42eb2b3E*
.text._ZN5simon7to*e3b4636b7db84629E* .text._ZN5simon7to*e6bcf19300e72c36E* .text._ZN5simon7to*e8add24a117f98fcE*
.text._ZN5simon7to*e93e355b9ba75536E* .text._ZN5simon7to*e9ca4e7c0acbd954E* .text._ZN5simon7to*eb6c6580380fda75E*
.text._ZN5simon7to*ecc5a526051c5354E* .text._ZN5simon7to*ef59605949cdbc46E* .text._ZN5simon7to*f28edeab8855a7c6E*
.text._ZN5simon7to*f6805ea415f9ed8fE* .text._ZN5simon7to*f8fcf3fc6d775544E* .text._ZN5simon7to*fa3153fe4588fb1bE*
.text._ZN5simon7to*fbc78d275cc5a67cE* .text._ZN5simon7to*fd60909e26556c72E* .text._ZN5winit13p*0b059a7bdb63240bE*
.text._ZN5winit13p*0ea46433adac3a73E* .text._ZN5winit13p*1300b4f3312b4992E* .text._ZN5winit13p*1b5433cd6c576802E*
.text._ZN5winit13p*1cbdcdba9a7a69a7E* .text._ZN5winit13p*1d2335901e095388E* .text._ZN5winit13p*24510c1214a4235bE*
.text._ZN5winit13p*25aca987818f177eE* .text._ZN5winit13p*31bf48362e3017f4E* .text._ZN5winit13p*37967ae745d2c771E*
.text._ZN5winit13p*3796b86979334720E* .text._ZN5winit13p*3887120bcd503c20E* .text._ZN5winit13p*3b5cef44cd8f75fbE*
.text._ZN5winit13p*428f1e1789eda742E* .text._ZN5winit13p*42dcd9f3f14d0d19E* .text._ZN5winit13p*48a014725bb304e2E*
.text._ZN5winit13p*4da85ff0e4b4f1b6E* .text._ZN5winit13p*54999fcc36356370E* .text._ZN5winit13p*54c396d49523ee69E*
.text._ZN5winit13p*559eff6ac9787e37E* .text._ZN5winit13p*66d1506c5f28128eE* .text._ZN5winit13p*73b2346421ee5373E*
.text._ZN5winit13p*7789db2a7bf85b86E* .text._ZN5winit13p*7825e12e061e6160E* .text._ZN5winit13p*78e4759d0e74e2c2E*
.text._ZN5winit13p*855154e3bfa0d636E* .text._ZN5winit13p*8957efd3d6f9be49E* .text._ZN5winit13p*8af2011349fe98dfE*
.text._ZN5winit13p*8cc4740e3681e905E* .text._ZN5winit13p*8e078c10577a2d09E* .text._ZN5winit13p*96a35878fc7926e3E*
.text._ZN5winit13p*a4766613461da79cE* .text._ZN5winit13p*a95a93fe05072e0bE* .text._ZN5winit13p*b32a54168bfcc847E*
.text._ZN5winit13p*ba6fb9c9d5eb6feaE* .text._ZN5winit13p*be3e6c7d6144d6f0E* .text._ZN5winit13p*bed63216d3efe1abE*
.text._ZN5winit13p*c4460354a067da54E* .text._ZN5winit13p*cd27b2d8ff0dbfe1E* .text._ZN5winit13p*ce82e0e01777aa40E*
.text._ZN5winit13p*d01d378e8773ae71E* .text._ZN5winit13p*e6e769500e2078f0E* .text._ZN5winit13p*e7d2c94180da1121E*
.text._ZN5winit13p*f0b61b0bb23d6635E* .text._ZN5winit13p*fa1bc6bca4f29ac3E* .text._ZN5winit13p*fdd3a67372c3e8faE*
.text._ZN5x11rb10c*12dc76f7c453bda4E* .text._ZN5x11rb10c*a21053057b37a430E* .text._ZN5x11rb7xc*1023254e87b6d349E*
.text._ZN5x11rb7xc*2634970b1a5ca435E* .text._ZN5x11rb7xc*35497157b658a662E* .text._ZN5x11rb7xc*a21ee3cf150d47faE*
.text._ZN5x11rb7xc*b88841f6ff10f969E* .text._ZN5x11rb7xc*fc8a1c2dea57431aE* .text._ZN5x11rb8pr*989f9dc51debde8aE*
.text._ZN5x11rb8pr*dafd82b61e500f7dE* .text._ZN63_$LT$ku*08dce202ddd08b1bE* .text._ZN63_$LT$si*4d9cb6b7e17e13e0E*
.text._ZN63_$LT$si*c2143d69851ab4beE* .text._ZN63_$LT$si*f73e90a6463c8fb7E* .text._ZN63_$LT$si*fcc94699d1dc72e2E*
.text._ZN64_$LT$si*4d3f59bffd5018e6E* .text._ZN64_$LT$si*bf7822f446a29e6cE* .text._ZN67_$LT$al*0efd721559c939a2E*
.text._ZN67_$LT$al*515469b10602746cE* .text._ZN68_$LT$si*6712480b8f1bf004E* .text._ZN68_$LT$si*78da24c1e490dafbE*
.text._ZN68_$LT$si*7d6c472f0b608ff6E* .text._ZN68_$LT$si*a3033c40bc071297E* .text._ZN71_$LT$co*05d5a2d2457e25faE*
.text._ZN71_$LT$co*459ed31e3562c337E* .text._ZN71_$LT$si*78b9bc5b1bd186f3E* .text._ZN71_$LT$si*dffbd4c8fcf7ec8cE*
.text._ZN75_$LT$si*6fdbbc2f3d16eed9E* .text._ZN75_$LT$si*7d755d16505fc64fE* .text._ZN76_$LT$ku*772eaf799c681fbeE*
.text._ZN7calloop3*36618d4da29adbb1E* .text._ZN7fontdue4*f32bc2a14281cf01E* .text._ZN7polling6*cf777f9afc2ab8afE*
.text._ZN81_$LT$si*91db51fff520b335E* .text._ZN81_$LT$si*bf7fdb6dc577179cE* .text._ZN81_$LT$st*212ed52a818ed75aE*
.text._ZN81_$LT$st*81ed5cea5954aa00E* .text._ZN82_$LT$si*378df4f732b6e1cbE* .text._ZN82_$LT$si*46e4b881598e00b5E*
.text._ZN82_$LT$si*618d745ec99fe5dfE* .text._ZN82_$LT$si*7490e1babacbea93E* .text._ZN82_$LT$si*b16c9888aecadd77E*
.text._ZN82_$LT$si*db164a45f4236916E* .text._ZN83_$LT$ku*084d24e9f256f964E* .text._ZN86_$LT$si*1cd7ff2276f25710E*
.text._ZN86_$LT$si*22d8d0f6884581ceE* .text._ZN86_$LT$si*2e3ce5ca942119dcE* .text._ZN86_$LT$si*44b90da128805605E*
.text._ZN86_$LT$si*472ad0a06cf10243E* .text._ZN86_$LT$si*ccac32be2b48fbfdE* .text._ZN86_$LT$si*ce757d59c6137165E*
.text._ZN86_$LT$si*e2fb8475f3aecd8bE* .text._ZN87_$LT$si*15f27e4d867545dbE* .text._ZN87_$LT$si*266b849b189c5168E*
.text._ZN87_$LT$si*364def8a9574185dE* .text._ZN87_$LT$si*5132b6de3a3787e5E* .text._ZN87_$LT$si*5d10934f295bc5c5E*
.text._ZN87_$LT$si*898876c700561448E* .text._ZN87_$LT$si*a0fc8cf292573dbfE* .text._ZN87_$LT$si*b28ea02349efabe1E*
.text._ZN87_$LT$si*c7793e15b30b4f5cE* .text._ZN87_$LT$si*e78ace671ac6b338E* .text._ZN88_$LT$si*23bacea292bb7678E*
.text._ZN88_$LT$si*33a04fa842e05c58E* .text._ZN88_$LT$si*6d418072db0aa7e2E* .text._ZN88_$LT$si*7302fe43784e3ab4E*
.text._ZN88_$LT$si*99767a897a415e72E* .text._ZN88_$LT$si*e351c73317900cc5E* .text._ZN93_$LT$co*1aded24abd2f1fcaE*
.text._ZN93_$LT$co*2863d5f19b3c7134E* .text._ZN98_$LT$x1*4a5944b723cda67fE* .text._ZN98_$LT$x1*79ac3b877d2e570fE*
.text._ZN98_$LT$x1*d9c751db835ef492E* .text._ZN98_$LT$x1*f65460455f1cb63bE* .text._ZN9hashbrow*67b84240cb67fb4eE*
.text._ZN9hashbrow*f7163cdbe3fa3c08E*
) } .text.launch : { *compiler_builtins*(.text*) *(.text .text.main .text.startup .text.unlikely.*
.text._RINvMNtNtCsjrHSEGnQ3l9_3std4sync9once_lockINtB3_8OnceLockINtNtB5_14reentrant_lock13ReentrantLockINtNtCsgEmfK2I1SDS_4core4cell7RefCellINtNtNtNtB7_2io8buffered10linewriter10LineWriterNtNtB2e_5stdio9StdoutRawEEEE10initializeNCINvB2_11get_or_initNCNvB2V_6stdout0E0zEB7_
.text._RINvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorNtB6_5Error3newReEBa_
.text._RINvMs_NtNtNtCslNYArtu3iFV_5alloc11collections5btree6removeINtNtB7_4node6HandleINtBY_7NodeRefNtNtBY_6marker3MutjNtNtNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix14stack_overflow11thread_info10ThreadInfoNtB1v_4LeafENtB1v_2KVE14remove_leaf_kvNCNvMs7_NtNtB7_3map5entryINtB3S_13OccupiedEntryjB1M_E9remove_kv0NtNtBb_5alloc6GlobalEB1Y_
.text._RINvNtCsgEmfK2I1SDS_4core3ptr13drop_in_placeNtNtNtCsjrHSEGnQ3l9_3std2io5error5ErrorEBM_
.text._RINvNtCsgEmfK2I1SDS_4core3ptr13drop_in_placeNtNvXsf_NtNtCslNYArtu3iFV_5alloc5boxed7convertINtBQ_3BoxDNtNtB4_5error5ErrorNtNtB4_6marker4SyncNtB1W_4SendEL_EINtNtB4_7convert4FromNtNtBS_6string6StringE4from11StringErrorECsjrHSEGnQ3l9_3std
.text._RINvNtCsjrHSEGnQ3l9_3std2io19default_read_to_endNtNtB4_2fs4FileEB4_
.text._RINvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local6native5eager7destroyINtNtCsgEmfK2I1SDS_4core4cell4CellNtNtNtBa_6thread9spawnhook10SpawnHooksEEBa_
.text._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecINtB8_11RawVecInnerpE7reserve21do_reserve_and_handleNtNtBa_5alloc6GlobalECsjrHSEGnQ3l9_3std
.text._RINvNvNtCsjrHSEGnQ3l9_3std2io19default_read_to_end16small_probe_readNtNtB6_2fs4FileEB6_
.text._RNCINvMs0_NtNtCsjrHSEGnQ3l9_3std4sync4onceNtB8_4Once15call_once_forceNCINvMNtBa_9once_lockINtB1b_8OnceLockINtNtBa_14reentrant_lock13ReentrantLockINtNtCsgEmfK2I1SDS_4core4cell7RefCellINtNtNtNtBc_2io8buffered10linewriter10LineWriterNtNtB31_5stdio9StdoutRawEEEE10initializeNCINvB1a_11get_or_initNCNvB3I_6stdout0E0zE0E0Bc_
.text._RNCNvNtNtNtCsjrHSEGnQ3l9_3std3sys3env4unix6getenv0B9_ .text._RNvCsfLfy6EI15iL_7___rustc19___rust_alloc_zeroed
.text._RNvMNtCslNYArtu3iFV_5alloc6stringNtB2_6String15from_utf8_lossy
.text._RNvMNtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc7contextNtB2_7Context3new
.text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync5mutex5futexNtB2_5Mutex14lock_contended
.text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync7condvar5futexNtB2_7Condvar12wait_timeout
.text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync7condvar5futexNtB2_7Condvar4wait
.text._RNvMs0_NtNtCsgEmfK2I1SDS_4core3fmt3numo10__fmt_inner
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std2os2fd5ownedNtB5_10BorrowedFd18try_clone_to_owned
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std3sys6thread4unixNtB5_6Thread3new
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker10unregister.2397
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker10unregister.3193
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker6notify.4330
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker6notify.5362
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker8register.2396
.text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std4sync4mpmc5wakerNtB5_9SyncWaker8register.3192
.text._RNvMs0_NtNtNtNtCsjrHSEGnQ3l9_3std2os4unix3net6streamNtB5_10UnixStream15set_nonblocking
.text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path15__with_extension
.text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path5__join .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path6is_dir
.text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File15set_permissions
.text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File7set_len .text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File8sync_all
.text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File8try_lock
.text._RNvMs2_NtNtCsgEmfK2I1SDS_4core3num6bignumNtB5_8Big32x408mul_pow2
.text._RNvMs3_NtCslNYArtu3iFV_5alloc3stre12to_lowercase .text._RNvMs3_NtCslNYArtu3iFV_5alloc3stre12to_uppercase
.text._RNvMs3_NtCslNYArtu3iFV_5alloc7raw_vecINtB5_6RawVechE8grow_oneB7_
.text._RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr19from_bytes_with_nul
.text._RNvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorNtB5_5Error4kind
.text._RNvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorNtB5_5Error4kind.2401
.text._RNvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorNtB5_5Error4kind.3197
.text._RNvMs8_NtCsjrHSEGnQ3l9_3std4pathNtB5_10Components25parse_next_component_back
.text._RNvMs8_NtCsjrHSEGnQ3l9_3std4pathNtB5_10Components7as_path
.text._RNvMsF_NtCsjrHSEGnQ3l9_3std2fsNtB5_10DirBuilder7__create
.text._RNvMs_NtNtCsjrHSEGnQ3l9_3std6thread6threadNtB4_6Thread3new
.text._RNvMs_NtNtCsjrHSEGnQ3l9_3std6thread9spawnhookNtB4_15ChildSpawnHooks3run
.text._RNvMs_NtNtCslNYArtu3iFV_5alloc3ffi5c_strNtB4_7CString17from_vec_with_nul
.text._RNvMsa_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impm4__fmt
.text._RNvMsi_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unixNtB5_4File6open_c
.text._RNvMsl_NtCsjrHSEGnQ3l9_3std2fsNtB5_11OpenOptions5__open
.text._RNvMsn_NtCslNYArtu3iFV_5alloc4syncINtB5_3ArcNtNtNtCsjrHSEGnQ3l9_3std6thread6thread5InnerNtNtBM_5alloc6SystemE9drop_slowBM_
.text._RNvMsn_NtCslNYArtu3iFV_5alloc4syncINtB5_3ArcNtNtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unix12InnerReadDirE9drop_slowBO_
.text._RNvMsr_NtCsjrHSEGnQ3l9_3std4pathNtB5_7PathBuf14__set_extension
.text._RNvMsr_NtCsjrHSEGnQ3l9_3std4pathNtB5_7PathBuf5__push
.text._RNvMsu_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_11StrSearcher3new .text._RNvNtCsjrHSEGnQ3l9_3std3env4__var
.text._RNvNtCsjrHSEGnQ3l9_3std3env7__var_os .text._RNvNtCsjrHSEGnQ3l9_3std3env7args_os
.text._RNvNtCsjrHSEGnQ3l9_3std4path18compare_components .text._RNvNtCsjrHSEGnQ3l9_3std9panicking8set_hook
.text._RNvNtCslNYArtu3iFV_5alloc3fmt6format.4481 .text._RNvNtCslNYArtu3iFV_5alloc3fmt6format.5515
.text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit.4153 .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit.5179
.text._RNvNtNtCs6d7GoaNTBIz_10std_detect6detect5cache21detect_and_initialize
.text._RNvNtNtCsgEmfK2I1SDS_4core5slice6memchr14memchr_aligned .text._RNvNtNtCsgEmfK2I1SDS_4core5slice6memchr7memrchr
.text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs11remove_file .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs6rename
.text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs8metadata .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs8read_dir
.text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs9read_link .text._RNvNtNtCsjrHSEGnQ3l9_3std6thread7current12init_current
.text._RNvNtNtCsjrHSEGnQ3l9_3std6thread9spawnhook15run_spawn_hooks
.text._RNvNtNtNtCs6IbZLaMqzNS_17compiler_builtins4math9libm_math4fmod4fmod
.text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv
.text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv.2935
.text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv.3940
.text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unix8readlink .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unix9try_statx
.text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys6random5linux19hashmap_random_keys
.text._RNvNtNtNtNtCsgEmfK2I1SDS_4core3num7flt2dec8strategy6dragon12format_exact
.text._RNvNtNtNtNtCsgEmfK2I1SDS_4core3num7flt2dec8strategy6dragon9mul_pow10
.text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std2os4unix3net4addr11sockaddr_un
.text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local11destructors10linux_like8register
.text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local5guard3key6enable
.text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys2io5error4unix17decode_error_kind
.text._RNvNtNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix14stack_overflow11thread_info16set_current_info
.text._RNvNtNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix14stack_overflow3imp12drop_handler
.text._RNvNtNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix14stack_overflow3imp12make_handler
.text._RNvNvMs0_NtNtNtCsjrHSEGnQ3l9_3std3sys6thread4unixNtB7_6Thread3new12thread_start
.text._RNvNvNtCsjrHSEGnQ3l9_3std2fs4read5inner
.text._RNvNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local5guard3key6enable3run
.text._RNvNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys4args4unix3imp15ARGV_INIT_ARRAY12init_wrapper
.text._RNvXNtNtCsgEmfK2I1SDS_4core3fmt3numoNtB4_7Display3fmt
.text._RNvXNtNtCsjrHSEGnQ3l9_3std6thread9spawnhookNtB2_10SpawnHooksNtNtNtCsgEmfK2I1SDS_4core3ops4drop4Drop4drop
.text._RNvXNtNtNtCsgEmfK2I1SDS_4core3fmt3num3imphNtB6_7Display3fmt
.text._RNvXs1_NtCslNYArtu3iFV_5alloc7raw_vecINtB5_6RawVechENtNtNtCsgEmfK2I1SDS_4core3ops4drop4Drop4dropCsduwmD7cSIQq_5gimli
.text._RNvXs1i_NtCsgEmfK2I1SDS_4core3fmtReNtB6_7Display3fmtCsgY6Mt91CT9J_14rustc_demangle
.text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3str5lossyNtB5_10Utf8ChunksNtNtNtNtB9_4iter6traits8iterator8Iterator4next
.text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6randomNtB5_13DefaultHasherNtNtCsgEmfK2I1SDS_4core4hash6Hasher5write
.text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6randomNtB5_13DefaultHasherNtNtCsgEmfK2I1SDS_4core4hash6Hasher5write.1098
.text._RNvXs6_NtNtCsjrHSEGnQ3l9_3std2io5implsRShNtB7_4Read10read_exact
.text._RNvXsB_NtCsjrHSEGnQ3l9_3std2fsNtB5_7ReadDirNtNtNtNtCsgEmfK2I1SDS_4core4iter6traits8iterator8Iterator4next
.text._RNvXsP_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringINtNtCsgEmfK2I1SDS_4core7convert4FromINtNtB7_6borrow3CoweEE4from
.text._RNvXs_NtNtCsjrHSEGnQ3l9_3std2io5stdioNtB4_9StdoutRawNtB6_5Write9write_all
.text._RNvXs_NvMs_NtNtCslNYArtu3iFV_5alloc3ffi5c_strNtB9_7CString3newRShNtB4_11SpecNewImpl13spec_new_impl
.text._RNvXs_NvXsf_NtNtCslNYArtu3iFV_5alloc5boxed7convertINtBc_3BoxDNtNtCsgEmfK2I1SDS_4core5error5ErrorNtNtB11_6marker4SyncNtB1y_4SendEL_EINtNtB11_7convert4FromNtNtBe_6string6StringE4fromNtB4_11StringErrorNtNtB11_3fmt7Display3fmt
.text._RNvXsc_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unixNtB5_9DirStreamNtNtNtCsgEmfK2I1SDS_4core3ops4drop4Drop4drop
.text._RNvXse_NtNtCsgEmfK2I1SDS_4core3fmt3numhNtB7_8LowerHex3fmt
.text._RNvXse_NtNtCsjrHSEGnQ3l9_3std2io5stdioNtB5_6StdoutNtB7_5Write9write_all
.text._RNvXsi_NtCsjrHSEGnQ3l9_3std4pathNtB5_10ComponentsNtNtNtNtCsgEmfK2I1SDS_4core4iter6traits8iterator8Iterator4next
.text._RNvXsi_NtNtCsjrHSEGnQ3l9_3std2io5stdioNtB5_10StdoutLockNtB7_5Write9write_all
.text._RNvXsj_NtCsjrHSEGnQ3l9_3std4pathNtB5_10ComponentsNtNtNtNtCsgEmfK2I1SDS_4core4iter6traits12double_ended19DoubleEndedIterator9next_back
.text._RNvXsk_NtCsgEmfK2I1SDS_4core3fmtcNtB5_7Display3fmt
.text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt7Display3fmt
.text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK2I1SDS_4core3fmt7Display3fmt.2277
.text._RNvXsv_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_11StrSearcherNtB5_8Searcher10next_match.2392
.text._RNvXsv_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_11StrSearcherNtB5_8Searcher10next_match.3188
.text._ZN100_$LT$$*01f51c913fabd0aeE* .text._ZN100_$LT$$*109c4e4c2e570264E* .text._ZN100_$LT$$*9b7d66a53f3e949eE*
.text._ZN100_$LT$$*9f43130295083bc1E* .text._ZN100_$LT$$*a381706e3e82fab6E* .text._ZN100_$LT$$*bf945ab379466573E*
.text._ZN100_$LT$$*d070f28c42954fd5E* .text._ZN100_$LT$$*f3990a609390e725E* .text._ZN100_$LT$$*f4dd615c2c086bc1E*
.text._ZN100_$LT$$*f873d0bade0d86a0E* .text._ZN101_$LT$a*8bd3b56dcec2657fE* .text._ZN101_$LT$a*facc6eb3929ec770E*
.text._ZN101_$LT$z*136a7f43c3d37b73E* .text._ZN101_$LT$z*264c58d4a0c5aa35E* .text._ZN101_$LT$z*9ae3481a9131b9ccE*
.text._ZN101_$LT$z*fd409c0e114e1d15E* .text._ZN102_$LT$$*13002d7e77f8c199E* .text._ZN102_$LT$$*2dbb0a6fcd3ca0e7E*
.text._ZN102_$LT$$*392c3324f0e14da7E* .text._ZN102_$LT$$*408df03cec7477cbE* .text._ZN102_$LT$$*52112f7e975ec922E*
.text._ZN102_$LT$$*b69456e109f2fca8E* .text._ZN102_$LT$$*c38d9ef3ac16909aE* .text._ZN102_$LT$$*db85f1458da70a82E*
.text._ZN102_$LT$$*e37f84461081a108E* .text._ZN102_$LT$$*f0d3e2d6bb2e7a07E* .text._ZN102_$LT$c*66bddb4af968dcceE*
.text._ZN102_$LT$c*dc95a6a3ae00886dE* .text._ZN102_$LT$r*412f53f226527d27E* .text._ZN102_$LT$r*c0dd1994068ba35bE*
.text._ZN102_$LT$z*1bcfd67c7dbfbd5eE* .text._ZN102_$LT$z*1ffd0f5beed69b0fE* .text._ZN102_$LT$z*255688b4a8cf77f3E*
.text._ZN102_$LT$z*3627c1fedaa7fed2E* .text._ZN102_$LT$z*3da646d10d556f98E* .text._ZN102_$LT$z*4ad5c3bfb719e951E*
.text._ZN102_$LT$z*55541557abe9956eE* .text._ZN102_$LT$z*70d09dbcda5bd1faE* .text._ZN102_$LT$z*7840545edfe3bd56E*
.text._ZN102_$LT$z*89df172e378752ebE* .text._ZN102_$LT$z*9d3c88ffaef23374E* .text._ZN102_$LT$z*ac256056001fffc9E*
.text._ZN102_$LT$z*b02922469e1376adE* .text._ZN102_$LT$z*b7c37cf90af4bd1aE* .text._ZN102_$LT$z*be185dac6d76cf67E*
.text._ZN102_$LT$z*c2d8a45736a85861E* .text._ZN102_$LT$z*cd921a83d89cd328E* .text._ZN104_$LT$p*78d9f87ae783c2b4E*
.text._ZN104_$LT$t*3968ae9f0ac4d81fE* .text._ZN104_$LT$t*459458207cd48fb1E* .text._ZN104_$LT$t*d70da2b131e4bf2aE*
.text._ZN104_$LT$z*183cb6921a46c7b0E* .text._ZN105_$LT$p*481c51ed265df284E* .text._ZN105_$LT$x*9d0b5abe7cae706bE*
.text._ZN106_$LT$c*91e3ff5e12a9315bE* .text._ZN106_$LT$c*dcf0bd9c347cba69E* .text._ZN106_$LT$x*20479e170ef59e90E*
.text._ZN106_$LT$x*ecef9d4c2b69cf69E* .text._ZN106_$LT$z*d7351ea1e35e9e4dE* .text._ZN107_$LT$x*70e3446faf79f361E*
.text._ZN108_$LT$t*3b9218f33263c144E* .text._ZN108_$LT$t*3f368bf7804b6a9bE* .text._ZN108_$LT$t*8c5329950215a798E*
.text._ZN108_$LT$t*b3cb3725b5fae42eE* .text._ZN108_$LT$t*bd8c11017fa7aca8E* .text._ZN108_$LT$t*c8cc2019edf30ecaE*
.text._ZN108_$LT$t*d642731d3481bfe7E* .text._ZN108_$LT$t*fff4003fd6d4929fE* .text._ZN109_$LT$a*a3cedf0d025495e5E*
.text._ZN109_$LT$p*e031ad3ead46d683E* .text._ZN109_$LT$x*bf17600e52f71b50E* .text._ZN10async_t*0504bdf4ee9f3916E*
.text._ZN10async_t*19dd0e5c0f6b93e5E* .text._ZN10async_t*2a9e627c4b005bbfE* .text._ZN10async_t*2f7edd8c72c89d09E*
.text._ZN10async_t*3a3a6daea63c3a33E* .text._ZN10async_t*3e779579fbc4f32aE* .text._ZN10async_t*4c7522b93227c2edE*
.text._ZN10async_t*4ef19a462c2f9f91E* .text._ZN10async_t*54c2298031d2d43bE* .text._ZN10async_t*58a96de9569592e1E*
.text._ZN10async_t*62b383bec5f71ea5E* .text._ZN10async_t*712b89d6d7ddd7d5E* .text._ZN10async_t*8e88d288c46b6cbbE*
.text._ZN10async_t*916cf226b355d6e1E* .text._ZN10async_t*952005e0dc5713d6E* .text._ZN10async_t*b0638b63c5ee46b0E*
.text._ZN10async_t*d9e098ccfb0fd730E* .text._ZN10async_t*fc4c6c282abd661eE* .text._ZN10enumfla*0cbdb33095e041b4E*
.text._ZN10env_log*5da4bc7a4c738416E* .text._ZN10libload*02dae8e0d8e1c58eE* .text._ZN10libload*08c9a86ba5457b5bE*
.text._ZN10libload*0970fed84b5b8091E* .text._ZN10libload*13c5c06d4c9598d9E* .text._ZN10libload*15e6c5a718dd8b27E*
.text._ZN10libload*232ee3571e078878E* .text._ZN10libload*24ff57de110d7f5bE* .text._ZN10libload*28c187f8ae9f345dE*
.text._ZN10libload*2fd8aa94de2a7448E* .text._ZN10libload*307bc5b1c16491d5E* .text._ZN10libload*31c6ac3f8dcc88b2E*
.text._ZN10libload*3360eb9be6d4d8cdE* .text._ZN10libload*41ab4d137c4827aeE* .text._ZN10libload*44805de37cf86975E*
.text._ZN10libload*4480b963698b7ac4E* .text._ZN10libload*4bfed0df4f6298e6E* .text._ZN10libload*54371710f299edb9E*
.text._ZN10libload*54afac8d6ab3de9cE* .text._ZN10libload*578cf7ca74dafd37E* .text._ZN10libload*61e403ba0982f0deE*
.text._ZN10libload*63b6dbee0c0ff90cE* .text._ZN10libload*65f342a09f3b8e25E* .text._ZN10libload*679b0b6a5607aefdE*
.text._ZN10libload*6a7c03b259167036E* .text._ZN10libload*6b3e4cb9cf3b219bE* .text._ZN10libload*6c41201089ae907cE*
.text._ZN10libload*6e8848ba2e2e9abdE* .text._ZN10libload*7033b83532143f75E* .text._ZN10libload*7425c42401213a34E*
.text._ZN10libload*7ba7a44a8f58c0e6E* .text._ZN10libload*86c5eda55cb5ab23E* .text._ZN10libload*8acd6fa5c6b04228E*
.text._ZN10libload*9130b42013270af7E* .text._ZN10libload*a3beaff925d39b3aE* .text._ZN10libload*a941924b9c40b468E*
.text._ZN10libload*b95d6accd0980a34E* .text._ZN10libload*bc3d7756bc1a33beE* .text._ZN10libload*c9329f42c4d79c34E*
.text._ZN10libload*cb144c4df9338ba4E* .text._ZN10libload*d6f635570421d1beE* .text._ZN10libload*de6932afd75144bcE*
.text._ZN10libload*df4ee2467b271df6E* .text._ZN10libload*e3ef753f3a7d20c8E* .text._ZN10libload*e55bced1792a3778E*
.text._ZN10libload*e6d2f356e4649c3eE* .text._ZN10libload*e74429b9c90a3b63E* .text._ZN10libload*eba00f6733022efbE*
.text._ZN10libload*eec4708e46c31888E* .text._ZN10libload*ef0eb5130568de7eE* .text._ZN10libload*f195e3d7142d8ddfE*
.text._ZN10libload*f346898131f26108E* .text._ZN10libload*fad02a39b77377caE* .text._ZN10libload*fd0df6177d95ef94E*
.text._ZN10libload*fe7a56835c5b67c0E* .text._ZN10libload*fff4a524d6e22303E* .text._ZN10pulseau*0bba93e3952f3175E*
.text._ZN10pulseau*202a91bb1e15ebdaE* .text._ZN10pulseau*2cbbc59208b6df6cE* .text._ZN10pulseau*4a647f605baf4409E*
.text._ZN10pulseau*5d379faa0d44e517E* .text._ZN10pulseau*6e0d91722b013fc7E* .text._ZN10pulseau*89c76353dc40b459E*
.text._ZN10pulseau*9445ac5cec49ae0eE* .text._ZN10pulseau*a323d985ea09e908E* .text._ZN10pulseau*cdd97504ef7dd633E*
.text._ZN10pulseau*d74e389d367a9bfeE* .text._ZN10pulseau*da8065d267e8a4feE* .text._ZN10pulseau*ea84edc60f4713b0E*
.text._ZN10pulseau*ff79466aeef309abE* .text._ZN10softbuf*0661aa9580d08371E* .text._ZN10softbuf*5d691afb2a81ccc8E*
.text._ZN10sys_loc*bb5dad2ee35cd7a6E* .text._ZN10ttf_par*21c354c457d59f75E* .text._ZN10ttf_par*63eb7d714b36bb4eE*
.text._ZN10ttf_par*6b4924486973b8c7E* .text._ZN10ttf_par*80240fb6e62ef852E* .text._ZN10ttf_par*b5d46ed0c7c4a2b8E*
.text._ZN10ttf_par*bc0184c7f675f211E* .text._ZN10ttf_par*d82db7486f61d9faE* .text._ZN10ttf_par*fd94b88c9b5bb11eE*
.text._ZN10zbus_na*19111cf572ae927bE* .text._ZN10zbus_na*8897225adf9a3d56E* .text._ZN10zbus_na*c1a0db0b8f49942cE*
.text._ZN110_$LT$z*a65c219be390f45aE* .text._ZN111_$LT$a*0d53730af03e449bE* .text._ZN111_$LT$a*259b6d50da320e13E*
.text._ZN111_$LT$a*a3c7af00e4dd10efE* .text._ZN111_$LT$a*ad715d05cb95081cE* .text._ZN111_$LT$p*64c61206c38411c3E*
.text._ZN112_$LT$s*370859b0ed0eae89E* .text._ZN112_$LT$s*54761ab07848498cE* .text._ZN112_$LT$s*8b1b057cd359ac14E*
.text._ZN112_$LT$s*ee88cbcbfbdd7d6dE* .text._ZN114_$LT$p*061d6801b7341837E* .text._ZN114_$LT$x*bb9460b18ae2de4bE*
.text._ZN115_$LT$c*b09f145fbc79322fE* .text._ZN115_$LT$p*3838d311f99befd7E* .text._ZN115_$LT$p*39f3bd796accfbb6E*
.text._ZN115_$LT$p*f04060a490d4689fE* .text._ZN116_$LT$c*46707b41fc72ace0E* .text._ZN116_$LT$c*511d321d6814f28cE*
.text._ZN116_$LT$p*6187d6e5ba212bb8E* .text._ZN116_$LT$p*bdf0d6536ab6160fE* .text._ZN116_$LT$p*d64978d1120e231dE*
.text._ZN116_$LT$u*15b63a661bab17bbE* .text._ZN116_$LT$u*bfc107bb646e6533E* .text._ZN117_$LT$p*47480356885d5e93E*
.text._ZN118_$LT$a*0fa86ce80f2a7334E* .text._ZN118_$LT$a*2d07e10483cd4612E* .text._ZN118_$LT$a*516d7bc4e495fba1E*
.text._ZN118_$LT$a*5937e134f5b7de9aE* .text._ZN118_$LT$a*b379634c53b6cbe4E* .text._ZN118_$LT$a*c495e3092086d825E*
.text._ZN118_$LT$a*cf8b685822566300E* .text._ZN118_$LT$a*e0dd07811651cb09E* .text._ZN118_$LT$p*06e818f4bbf6b8f2E*
.text._ZN118_$LT$z*a1a614dc2a399237E* .text._ZN11core_de*cf67daa12df53b00E* .text._ZN11encodin*94e68f74a094f597E*
.text._ZN11encodin*9fc09ca78a8b8c15E* .text._ZN11gethost*de805c08b13df415E* .text._ZN11toml_pa*11a6006693fa2a26E*
.text._ZN11toml_pa*4bf42a12775a6334E* .text._ZN11toml_pa*4fe620e895dcbe5dE* .text._ZN11toml_pa*7adac00d6a7e9c55E*
.text._ZN11toml_pa*9d1c9e850601a501E* .text._ZN11toml_pa*9d8e7f65c1e9b7a3E* .text._ZN11toml_pa*9f425008f0c70ee9E*
.text._ZN11toml_pa*a971a4c74fc7da95E* .text._ZN11toml_pa*bf2fda9beaa5616dE* .text._ZN11toml_pa*bf352d2d312f28a8E*
.text._ZN11toml_pa*da4498086681209bE* .text._ZN11toml_pa*f018e5baea0f7974E* .text._ZN11toml_pa*f4b40a9896438c1dE*
.text._ZN11toml_pa*fbb38e4647d7c6a1E* .text._ZN121_$LT$c*15c1c822b5d17097E* .text._ZN121_$LT$w*aacab284ce270c44E*
.text._ZN122_$LT$a*a3dcec8df9efb268E* .text._ZN122_$LT$a*e45c6922da0bd842E* .text._ZN123_$LT$z*569dfa7e061ceea7E*
.text._ZN126_$LT$c*54a75897196783b5E* .text._ZN12clap_bu*07274640bf01cd95E* .text._ZN12clap_bu*10fb69bdbf8faabeE*
.text._ZN12clap_bu*180212387406b7fcE* .text._ZN12clap_bu*1b8c45a74835a1c7E* .text._ZN12clap_bu*1bfd8aca6acd5bcdE*
.text._ZN12clap_bu*21935ec808a27fd9E* .text._ZN12clap_bu*2665f85b5eea7168E* .text._ZN12clap_bu*2ae2cd83633d00bbE*
.text._ZN12clap_bu*2b4e89cab7ee48a3E* .text._ZN12clap_bu*2dd869f88ed3adb4E* .text._ZN12clap_bu*345c872ccd722eb3E*
.text._ZN12clap_bu*34ffaa26ad7d2123E* .text._ZN12clap_bu*38c510787b24db43E* .text._ZN12clap_bu*3ca10e93cbae51c2E*
.text._ZN12clap_bu*3d8010852dcdf781E* .text._ZN12clap_bu*3dbf805ff8458ba7E* .text._ZN12clap_bu*3e2016bf6a6ca93bE*
.text._ZN12clap_bu*4bd072c63d8c905aE* .text._ZN12clap_bu*511b54263784b60bE* .text._ZN12clap_bu*67245f5db2779517E*
.text._ZN12clap_bu*6995870309fd5449E* .text._ZN12clap_bu*6f7a6358ea7eedebE* .text._ZN12clap_bu*6fd0109b67fc3b21E*
.text._ZN12clap_bu*7f088fef6a968dd6E* .text._ZN12clap_bu*804f36c492c9b829E* .text._ZN12clap_bu*869d17a06419fad3E*
.text._ZN12clap_bu*8eef6f527e8ad11bE* .text._ZN12clap_bu*91c22e86db124081E* .text._ZN12clap_bu*9ccbece62f878936E*
.text._ZN12clap_bu*a54400a7442b1c5bE* .text._ZN12clap_bu*ba454a65027abcc1E* .text._ZN12clap_bu*bfd93ba4cf8ab6d1E*
.text._ZN12clap_bu*c3454cb8f8ad1bdbE* .text._ZN12clap_bu*c6a83f78419fd976E* .text._ZN12clap_bu*c88b968e19292a82E*
.text._ZN12clap_bu*d5221eefc8d07592E* .text._ZN12clap_bu*d7d3c851876826f7E* .text._ZN12clap_bu*dc891c6f0d6de55eE*
.text._ZN12clap_bu*f156e53c3f11df63E* .text._ZN12clap_bu*f61a362552fedff1E* .text._ZN12xkbcomm*29952bda69a18973E*
.text._ZN12xkbcomm*31a9125672e0ac03E* .text._ZN12xkbcomm*3b75e389f33c692fE* .text._ZN12xkbcomm*c6c85cb1a206aa49E*
.text._ZN130_$LT$c*58908d8f0b9f6855E* .text._ZN132_$LT$a*a5f47dfa1bb0fecdE* .text._ZN132_$LT$p*03b8eb78d029c168E*
.text._ZN136_$LT$p*91c3b319ec4679ecE* .text._ZN137_$LT$a*11e5ddea2aa68326E* .text._ZN139_$LT$c*696e50eb1dbbf420E*
.text._ZN139_$LT$c*b02f3a08921b729fE* .text._ZN139_$LT$c*d5e942b05ca3f445E* .text._ZN139_$LT$c*ebdc5853cafbbef4E*
.text._ZN13async_c*daecda434f02b1b2E* .text._ZN13fluent_*0ee3debd1d60af27E* .text._ZN13fluent_*223bcccd7325439eE*
.text._ZN13fluent_*26fb639d72146125E* .text._ZN13fluent_*3cc7dfb6898ab7aaE* .text._ZN13fluent_*3ee6e2d1b5065ea8E*
.text._ZN13fluent_*46aae005b1db9345E* .text._ZN13fluent_*46fe445cc4730322E* .text._ZN13fluent_*52638b0ec658728cE*
.text._ZN13fluent_*52dd76b8d35d9038E* .text._ZN13fluent_*7e4d5db45f0cb452E* .text._ZN13fluent_*7e9eac340cd9f216E*
.text._ZN13fluent_*80db1adeccbb6254E* .text._ZN13fluent_*82727ac136b95d4eE* .text._ZN13fluent_*99a6c6978424e9a0E*
.text._ZN13fluent_*b3fd6cb7c7e6b895E* .text._ZN13fluent_*d5e4d721369e8b30E* .text._ZN13fluent_*e79a751366d745e8E*
.text._ZN13fluent_*ec23a67badbcd0ecE* .text._ZN13fluent_*f0dff28053fedfc6E* .text._ZN13fluent_*ffb5c5eabfa7372dE*
.text._ZN142_$LT$a*d76745501cec62f6E* .text._ZN147_$LT$w*c59dba9ac480d534E* .text._ZN147_$LT$w*df0f19ec810b9656E*
.text._ZN14accessk*59da46f9e649c585E* .text._ZN14accessk*902e4e4e1eb48cc5E* .text._ZN14accessk*a4012164dd33113fE*
.text._ZN14accessk*ea2b361d89960f37E* .text._ZN14async_e*1303c6f97fe3ecd4E* .text._ZN14async_e*53397d3d4fc356e0E*
.text._ZN14async_e*75f9e1e06c882d9dE* .text._ZN14async_e*8a6a7183ee107451E* .text._ZN14async_e*8e57754688dcb097E*
.text._ZN14async_e*a758203c317e4195E* .text._ZN14async_e*ba0e668e1f21f957E* .text._ZN14event_l*309624e409fa9a16E*
.text._ZN14event_l*4e3639a938e84c27E* .text._ZN14event_l*580a4d4da4861ec2E* .text._ZN14event_l*5c008ded09966c23E*
.text._ZN14event_l*5f917904c96571ddE* .text._ZN14event_l*61f1d28c88581451E* .text._ZN14event_l*627add6dc7600c39E*
.text._ZN14event_l*6e6b7aba149db59bE* .text._ZN14event_l*83c2822cd38bc630E* .text._ZN14event_l*87e427ef2966d053E*
.text._ZN14event_l*bc11728ecfd73382E* .text._ZN14event_l*c6b4027f2318748aE* .text._ZN14event_l*c6c7b7e12d902f8eE*
.text._ZN14event_l*c9905f48d3c54111E* .text._ZN14event_l*e303636e3b835f44E* .text._ZN14event_l*e8cc03e78ec39b85E*
.text._ZN14tiny_sk*04a39a7839a0b7e5E* .text._ZN14tiny_sk*0931a71f334f1f78E* .text._ZN14tiny_sk*0e6546aa31d15cdaE*
.text._ZN14tiny_sk*1589e4aaa9a884b0E* .text._ZN14tiny_sk*1687f4869e742286E* .text._ZN14tiny_sk*25de32c8be644f18E*
.text._ZN14tiny_sk*294c29d28b18a168E* .text._ZN14tiny_sk*3151ff57710901cdE* .text._ZN14tiny_sk*33a9e13a335d0dfdE*
.text._ZN14tiny_sk*3d6f2dcaef93b2cfE* .text._ZN14tiny_sk*3f12434ed4d621c6E* .text._ZN14tiny_sk*48f31f4d12cfe6d5E*
.text._ZN14tiny_sk*4995627046e49431E* .text._ZN14tiny_sk*57aaa46400cd022cE* .text._ZN14tiny_sk*60e3400adea6a4a1E*
.text._ZN14tiny_sk*63295e90c8a555e7E* .text._ZN14tiny_sk*6458a2a7f42314deE* .text._ZN14tiny_sk*7138480fea4cf4ffE*
.text._ZN14tiny_sk*7513199f57ff1ff9E* .text._ZN14tiny_sk*756ae15c5fb0ddf6E* .text._ZN14tiny_sk*7c71b380d3e22cc1E*
.text._ZN14tiny_sk*887640f629f042e9E* .text._ZN14tiny_sk*8eefec4b3deb9d0bE* .text._ZN14tiny_sk*a78ee2daa8ae328eE*
.text._ZN14tiny_sk*aaad88591d106a29E* .text._ZN14tiny_sk*b6ec3e6555d9d8e6E* .text._ZN14tiny_sk*ba4e0abf0d56067dE*
.text._ZN14tiny_sk*c60939e6782fa54bE* .text._ZN14tiny_sk*c807a89cd2e3ec85E* .text._ZN14tiny_sk*d064e1e824a1ce24E*
.text._ZN14tiny_sk*d237e57bddfbf0ebE* .text._ZN14tiny_sk*d27266262336cb21E* .text._ZN14tiny_sk*d9f66d2038c50dacE*
.text._ZN14tiny_sk*eb469c2681cd4dd8E* .text._ZN14tiny_sk*ef8f4db1d44a715fE* .text._ZN14tiny_sk*f1366a9e5926ce36E*
.text._ZN14tiny_sk*f45f5669af7b9453E* .text._ZN14tiny_sk*faba1a2b00eb126cE* .text._ZN14x11rb_p*01899d5fa8a67e50E*
.text._ZN14x11rb_p*0b91690829335c3dE* .text._ZN14x11rb_p*1786b94f37a6395aE* .text._ZN14x11rb_p*37f83b490b5ffd67E*
.text._ZN14x11rb_p*4151ada8382d99dcE* .text._ZN14x11rb_p*4c484344585be8b5E* .text._ZN14x11rb_p*4ce0ff445901b4a1E*
.text._ZN14x11rb_p*4e582dbff9db84c3E* .text._ZN14x11rb_p*533c28c1f92f6ebaE* .text._ZN14x11rb_p*6059b1776625103bE*
.text._ZN14x11rb_p*61fc0d042b9cd2efE* .text._ZN14x11rb_p*62a452477881065dE* .text._ZN14x11rb_p*6dac6a4aa1ec9270E*
.text._ZN14x11rb_p*6f56d0af2423164bE* .text._ZN14x11rb_p*7659d8e0a7f470e5E* .text._ZN14x11rb_p*7d2d5c5abd7878d4E*
.text._ZN14x11rb_p*7e3e1524d6f2f0abE* .text._ZN14x11rb_p*8731f93f985cad74E* .text._ZN14x11rb_p*9e15256f2157fb0eE*
.text._ZN14x11rb_p*a0e059addde31c34E* .text._ZN14x11rb_p*abeab8f459e04520E* .text._ZN14x11rb_p*acb6f56915f6a587E*
.text._ZN14x11rb_p*bf3d289fef6614bcE* .text._ZN14x11rb_p*c55cb3e151ba761cE* .text._ZN14x11rb_p*dd873b4e828d37ceE*
.text._ZN14zvarian*25adacebc1e7330dE* .text._ZN14zvarian*28d05cc5377808d5E* .text._ZN14zvarian*2aa5ebcecec016ddE*
.text._ZN14zvarian*3e7cca39ce8e3825E* .text._ZN14zvarian*474480e04aa1c717E* .text._ZN14zvarian*9f61478ef0fa652eE*
.text._ZN14zvarian*bf31526da47c7b06E* .text._ZN14zvarian*c05e53501b40795aE* .text._ZN14zvarian*c588b2329130dcf5E*
.text._ZN14zvarian*dee542b0bc1a6896E* .text._ZN15async_b*0880458887951e05E* .text._ZN15async_b*22e4fd7d8643fa65E*
.text._ZN15async_b*353c6a861431a74aE* .text._ZN15async_b*436333d0b58301ddE* .text._ZN15async_b*4e2b01bbc3230064E*
.text._ZN15async_b*75988f50311d7df5E* .text._ZN15async_b*8a1a0f1bcf90a5e0E* .text._ZN15async_b*dc2d31e2c3ed3c7fE*
.text._ZN15async_b*ec7085797a270b87E* .text._ZN15wayland*76d25e4d768efdb0E* .text._ZN164_$LT$c*026596f111ce876aE*
.text._ZN164_$LT$c*46048c9da9f66fbcE* .text._ZN16concurr*11d25a732d3ad502E* .text._ZN16concurr*219df2e085f596e6E*
.text._ZN16concurr*d44059d775f030b3E* .text._ZN187_$LT$z*4bcc114c17c21384E* .text._ZN21unicode*4ae4c884bbf762f5E*
.text._ZN21unicode*5dc1f454e67c4112E* .text._ZN21unicode*fe86943c17a2d60fE* .text._ZN233_$LT$z*68da922196e6099eE*
.text._ZN36_$LT$T$*39946e44a490c452E* .text._ZN36_$LT$T$*7aa14ee25e30d225E* .text._ZN36_$LT$T$*cec3dfbdb02848caE*
.text._ZN36_$LT$T$*fc2dd91f7936733eE* .text._ZN3dpi4Size*179e001d8ae10589E* .text._ZN3dpi4Size*ecb1e7687045a32bE*
.text._ZN3std11col*804fed45571009c7E* .text._ZN3std11col*d8f2fb6e78ab85adE* .text._ZN3std2io10*af51f2d522f97bc6E*
.text._ZN3std2io19*0084835c9ba43b63E* .text._ZN3std2io19*3c6f79677dd00f95E* .text._ZN3std2io19*8538166ea314f895E*
.text._ZN3std2io19*be052754ab359a38E* .text._ZN3std2io4R*add677d4963cc8adE* .text._ZN3std2io5W*f1eccf1a1db33dacE*
.text._ZN3std2io6c*b713c1be23d186d5E* .text._ZN3std2io7B*69a750ea0b1da195E* .text._ZN3std2os4u*41f4095f4c53e733E*
.text._ZN3std2os4u*fcf869789603fc20E* .text._ZN3std3sys1*07807bc795fbc5fbE* .text._ZN3std3sys1*143e9171d2a47014E*
.text._ZN3std3sys1*25e26246354ea39bE* .text._ZN3std3sys1*268b1ee2c0afc245E* .text._ZN3std3sys1*2e8bb2db8704025bE*
.text._ZN3std3sys1*69c7155ec71c1044E* .text._ZN3std3sys1*9a8e7174d035f87bE* .text._ZN3std3sys1*d2940d83959324bfE*
.text._ZN3std3sys1*f739fc1842947cd3E* .text._ZN3std3sys9*019bbeb65503f62bE* .text._ZN3std3sys9*036bc410317d773fE*
.text._ZN3std3sys9*16105bb31c09abdeE* .text._ZN3std3sys9*3cb13d809a028702E* .text._ZN3std3sys9*4c17b0e55cd57ea6E*
.text._ZN3std3sys9*4eb953f7f0db798eE* .text._ZN3std3sys9*57aebad861bed2b8E* .text._ZN3std3sys9*73fd82e7244fd3b3E*
.text._ZN3std3sys9*8d7f6619ad040e0fE* .text._ZN3std3sys9*9bc777b30400618aE* .text._ZN3std3sys9*aef31088cebed0fdE*
.text._ZN3std3sys9*afdc858c18a86a35E* .text._ZN3std3sys9*caa6540cd34c3756E* .text._ZN3std3sys9*ce32e83ed27f7aadE*
.text._ZN3std4path*98927c33459b47adE* .text._ZN3std4sync*01d3faae5dbca3ceE* .text._ZN3std4sync*088baa092e632955E*
.text._ZN3std4sync*1443e4c7f9bfca4cE* .text._ZN3std4sync*148898dc927f0aa8E* .text._ZN3std4sync*14b038b31d185d67E*
.text._ZN3std4sync*15db5427ec10d6beE* .text._ZN3std4sync*18bc49cae66118a2E* .text._ZN3std4sync*1a35bcb6954b35b5E*
.text._ZN3std4sync*1b49c9770aaf4cebE* .text._ZN3std4sync*1b80c6c0251daa50E* .text._ZN3std4sync*1d5bb78832fd98ceE*
.text._ZN3std4sync*1e430c73155b1019E* .text._ZN3std4sync*29a458d0b5ddda09E* .text._ZN3std4sync*2a96d212063dc0f4E*
.text._ZN3std4sync*2beabedcedb2dce5E* .text._ZN3std4sync*2dcc5b25f6d0d7c5E* .text._ZN3std4sync*2e918e4c69ac3f15E*
.text._ZN3std4sync*2fcbaad8d8df8486E* .text._ZN3std4sync*3017d7db127d2810E* .text._ZN3std4sync*314f604b3b3715dfE*
.text._ZN3std4sync*3725e6daaf118324E* .text._ZN3std4sync*3965d9b653e00d35E* .text._ZN3std4sync*46a0a15c8ff4a6dcE*
.text._ZN3std4sync*476a65e9b9130484E* .text._ZN3std4sync*47a9afcccc928c67E* .text._ZN3std4sync*4864605840ff8837E*
.text._ZN3std4sync*4b2589fbde1101bcE* .text._ZN3std4sync*4cd360b1bb18aefaE* .text._ZN3std4sync*4e955f17c41f07e2E*
.text._ZN3std4sync*4f022c55a7e4dd47E* .text._ZN3std4sync*505d1cccdd3f1cf2E* .text._ZN3std4sync*5634fd248fd2ebccE*
.text._ZN3std4sync*583f7d88b173a51aE* .text._ZN3std4sync*6136587ee2759b5cE* .text._ZN3std4sync*67cc271ac3599d5cE*
.text._ZN3std4sync*67d76aa3f18747a2E* .text._ZN3std4sync*6808648e716519c8E* .text._ZN3std4sync*69654cfba19aff83E*
.text._ZN3std4sync*7054c83edd1af89bE* .text._ZN3std4sync*74db180dbf1e8e85E* .text._ZN3std4sync*7901ebc1a536b1f6E*
.text._ZN3std4sync*7da920386280acdaE* .text._ZN3std4sync*87b4628deee6ac5fE* .text._ZN3std4sync*88d027123e9ec475E*
.text._ZN3std4sync*8be641a9c2f04aa0E* .text._ZN3std4sync*8e7d30d15af9b8d1E* .text._ZN3std4sync*8f590e68aa3a3332E*
.text._ZN3std4sync*9159da6e4fae7a15E* .text._ZN3std4sync*951c754e313333beE* .text._ZN3std4sync*967158a85a4d583aE*
.text._ZN3std4sync*97cf62b383b3dbc0E* .text._ZN3std4sync*97dd7c5374247f9dE* .text._ZN3std4sync*afb80981e9e52a9eE*
.text._ZN3std4sync*b3674474137657cbE* .text._ZN3std4sync*b4c7501226e2c5faE* .text._ZN3std4sync*b9d70e930a517b5cE*
.text._ZN3std4sync*bac68f522ca38c58E* .text._ZN3std4sync*bcf71dbf4bbd4beaE* .text._ZN3std4sync*c6050d59f307efa8E*
.text._ZN3std4sync*c7cb1cb4d1f9e6baE* .text._ZN3std4sync*c8dff94bda15db1dE* .text._ZN3std4sync*d7f3cd42142356fdE*
.text._ZN3std4sync*da27b3c06f9ad775E* .text._ZN3std4sync*e9ba2f329a2afef9E* .text._ZN3std4sync*ec23f28a6ae0a76bE*
.text._ZN3std4sync*f0411a940e334079E* .text._ZN3std4sync*f6d9ab1930ed5275E* .text._ZN3std4sync*f964f0ad6c850c1bE*
.text._ZN3std4sync*f9c621cdc4cc073aE* .text._ZN3std4sync*faf26d7fd0491609E* .text._ZN3std4sync*fe6895ccca11fa16E*
.text._ZN3std4sync*feabd74eade7e20aE* .text._ZN3std6thre*1aa1f9b57f1ec14eE* .text._ZN44_$LT$$R*260a81dc08ce8704E*
.text._ZN44_$LT$$R*34d55ddbac41220fE* .text._ZN44_$LT$$R*4d86ebfbb25340b9E* .text._ZN44_$LT$$R*5202088126f3c918E*
.text._ZN44_$LT$$R*954d16d1d7b09167E* .text._ZN44_$LT$$R*9f1e11c4f6e399e5E* .text._ZN44_$LT$$R*d18f8f609005de24E*
.text._ZN44_$LT$$R*fe9518c1d514aa72E* .text._ZN44_$LT$T$*11e598d9fd7a057bE* .text._ZN44_$LT$T$*32886841d2c36b99E*
.text._ZN4core3fmt*19142fbff30153d6E* .text._ZN4core3ops*0e4daaeb0d2fe2f1E* .text._ZN4core3ops*16462d593a8f15f9E*
.text._ZN4core3ops*1905347326ad0f2eE* .text._ZN4core3ops*281601f6f20aca50E* .text._ZN4core3ops*29780f9036f0c194E*
.text._ZN4core3ops*2c66020f4f6b2db3E* .text._ZN4core3ops*33e82e96a3b1796cE* .text._ZN4core3ops*354bc1be632d53e5E*
.text._ZN4core3ops*3e4c75f8719bb8a0E* .text._ZN4core3ops*4740b4ae5c06b18bE* .text._ZN4core3ops*48fafa361b3f9dc8E*
.text._ZN4core3ops*5350b2b00e6feebdE* .text._ZN4core3ops*6155bee2f26ed3d9E* .text._ZN4core3ops*6dfe3c3a554a08e6E*
.text._ZN4core3ops*73116373f3bb89a2E* .text._ZN4core3ops*7b240a55b8aad9bcE* .text._ZN4core3ops*7c049617c5ca0a13E*
.text._ZN4core3ops*8645aa678b2f3b97E* .text._ZN4core3ops*8d61ec751216956dE* .text._ZN4core3ops*94efcb7372688109E*
.text._ZN4core3ops*a3a6ec8631700e2aE* .text._ZN4core3ops*a50a2aa9f3f38f60E* .text._ZN4core3ops*b935784ac135d75fE*
.text._ZN4core3ops*ba55af7d32dbf8deE* .text._ZN4core3ops*c6b7e13d8a2d1b5cE* .text._ZN4core3ops*d67ac307ea90dc28E*
.text._ZN4core3ops*d987c9aab743e786E* .text._ZN4core3ops*dc12ec359a776c31E* .text._ZN4core3ops*de581feb69047ce9E*
.text._ZN4core3ops*e95c1a5824f9766fE* .text._ZN4core3ops*fd252fee32e50dbdE* .text._ZN4core3ptr*010b925385aa5d77E*
.text._ZN4core3ptr*0198625d551b7cfbE* .text._ZN4core3ptr*01b1069304f9ea3aE* .text._ZN4core3ptr*0221c35adc8bf9ccE*
.text._ZN4core3ptr*0235f404ce583e6fE* .text._ZN4core3ptr*034ae1596353f474E* .text._ZN4core3ptr*03cb8a27997a9c7eE*
.text._ZN4core3ptr*0471bfb448bd071eE* .text._ZN4core3ptr*049eb47a46467fd2E* .text._ZN4core3ptr*04e84d4b680381ccE*
.text._ZN4core3ptr*05a7920d2b926f1dE* .text._ZN4core3ptr*05c461c3a1cf29a6E* .text._ZN4core3ptr*062fcc1ead2334c3E*
.text._ZN4core3ptr*07fe49aeefeba77bE* .text._ZN4core3ptr*09f944969dbf0f8eE* .text._ZN4core3ptr*0d4123e09ddf7115E*
.text._ZN4core3ptr*0d650627b974c494E* .text._ZN4core3ptr*0f39b721cb375633E* .text._ZN4core3ptr*107fefdc8fa1f294E*
.text._ZN4core3ptr*13c62c14f4814a1dE* .text._ZN4core3ptr*1a4a81d6d08f6cf0E* .text._ZN4core3ptr*1b11deaafd316eb8E*
.text._ZN4core3ptr*1b6a7b08b7e02068E* .text._ZN4core3ptr*1c78a45d7427a894E* .text._ZN4core3ptr*1df8d4d86d5701a4E*
.text._ZN4core3ptr*2006e09ee6e43ce9E* .text._ZN4core3ptr*209eb68339cf41beE* .text._ZN4core3ptr*2148edc1e2fb7d14E*
.text._ZN4core3ptr*21cce995a8feb2e7E* .text._ZN4core3ptr*22ccea858241c4e6E* .text._ZN4core3ptr*23c0cec0729b2735E*
.text._ZN4core3ptr*24559bda98d879c2E* .text._ZN4core3ptr*24c53df9c1b97e6fE* .text._ZN4core3ptr*26648d3783d1dd5cE*
.text._ZN4core3ptr*267c2cdb546b8218E* .text._ZN4core3ptr*2898b024980acddeE* .text._ZN4core3ptr*29aa1e279bd1df93E*
.text._ZN4core3ptr*2ad6c03d9296b7c0E* .text._ZN4core3ptr*2b61e7292cbff384E* .text._ZN4core3ptr*2b93a7ac4ffb568dE*
.text._ZN4core3ptr*2d8738ef7d8b08adE* .text._ZN4core3ptr*2d98ff613b3bc541E* .text._ZN4core3ptr*2de439c4b40fae3aE*
.text._ZN4core3ptr*2f26776929ee170aE* .text._ZN4core3ptr*2feb76c0518b143eE* .text._ZN4core3ptr*2ff0bc71fea4706bE*
.text._ZN4core3ptr*305f65fea7879e7eE* .text._ZN4core3ptr*30e0d3ec15df5c85E* .text._ZN4core3ptr*31734a062e597492E*
.text._ZN4core3ptr*319c98f9232c3b43E* .text._ZN4core3ptr*325fba25493eb14aE* .text._ZN4core3ptr*336a13c728158306E*
.text._ZN4core3ptr*349f080b22810f7eE* .text._ZN4core3ptr*36fc2473e76c5a19E* .text._ZN4core3ptr*3783e5e3f6243ab5E*
.text._ZN4core3ptr*386fbaeaff9111c2E* .text._ZN4core3ptr*3cd80cbbf62c1071E* .text._ZN4core3ptr*3d08bb42eaefb248E*
.text._ZN4core3ptr*3d67d598a242d787E* .text._ZN4core3ptr*4041a5793862a4a6E* .text._ZN4core3ptr*41771c296928ed74E*
.text._ZN4core3ptr*436b4df2719b49a9E* .text._ZN4core3ptr*4399fc24f4a4eb5aE* .text._ZN4core3ptr*446e741cee5dfcaeE*
.text._ZN4core3ptr*449f98ce7be79df6E* .text._ZN4core3ptr*44a49da11b53aca8E* .text._ZN4core3ptr*472eb0cd493d116aE*
.text._ZN4core3ptr*47cd0d813882d146E* .text._ZN4core3ptr*47e620a25188e8b1E* .text._ZN4core3ptr*49324d1e088c38d8E*
.text._ZN4core3ptr*49b74947f5c976e9E* .text._ZN4core3ptr*4a02afcc05b37c69E* .text._ZN4core3ptr*4ab1f5ebab7d5635E*
.text._ZN4core3ptr*4b52a39c60c184d3E* .text._ZN4core3ptr*4b66d667c55fe61dE* .text._ZN4core3ptr*4d8e4700953b878aE*
.text._ZN4core3ptr*4f6a0d156ac9f932E* .text._ZN4core3ptr*51fd31cda3d8864aE* .text._ZN4core3ptr*522fe324e0598b02E*
.text._ZN4core3ptr*532f4ec7c27be438E* .text._ZN4core3ptr*54374a8f41f9e916E* .text._ZN4core3ptr*546820ac533bea93E*
.text._ZN4core3ptr*5596bcb949e4db41E* .text._ZN4core3ptr*55afd4469ce79c39E* .text._ZN4core3ptr*55b9c011edef73d8E*
.text._ZN4core3ptr*57291c77674de0f2E* .text._ZN4core3ptr*593b60e3ec20dc90E* .text._ZN4core3ptr*5942e1f772c96461E*
.text._ZN4core3ptr*5b83fc0c19d9726eE* .text._ZN4core3ptr*5cd50e7695251960E* .text._ZN4core3ptr*5ce7ebeb56f785e3E*
.text._ZN4core3ptr*60b497f2e65b361aE* .text._ZN4core3ptr*612f71ee2c6b89a0E* .text._ZN4core3ptr*61ae929f3b54cac4E*
.text._ZN4core3ptr*645ceac7677ee517E* .text._ZN4core3ptr*64867dfda8e7a32dE* .text._ZN4core3ptr*6683453c86147729E*
.text._ZN4core3ptr*69d08a61c863f58fE* .text._ZN4core3ptr*6a0d9641896c56cfE* .text._ZN4core3ptr*6aa50166308a2088E*
.text._ZN4core3ptr*6aca7331e5a5dac3E* .text._ZN4core3ptr*6b435e7f395ff36aE* .text._ZN4core3ptr*6c3baed4b48d4032E*
.text._ZN4core3ptr*6c60a9a5b98f80fdE* .text._ZN4core3ptr*6ccab31a1fa16a6bE* .text._ZN4core3ptr*6da1de67027dac6fE*
.text._ZN4core3ptr*6efd4bf47f02a98cE* .text._ZN4core3ptr*6f3a4f358e964daeE* .text._ZN4core3ptr*71ee43ec4e442ebdE*
.text._ZN4core3ptr*73ce37bdb1e8ab23E* .text._ZN4core3ptr*7478d6ad19a4b2a1E* .text._ZN4core3ptr*74bc92bc2f91b749E*
.text._ZN4core3ptr*7778ceb06fbcaa3eE* .text._ZN4core3ptr*77f536983748dddcE* .text._ZN4core3ptr*78d75bcb0afbd489E*
.text._ZN4core3ptr*793b3f24292445e4E* .text._ZN4core3ptr*7be4c9da78bd9431E* .text._ZN4core3ptr*7c13a530eaf462d9E*
.text._ZN4core3ptr*7c94250e0cadf0a9E* .text._ZN4core3ptr*7d3eee0923a8ccb8E* .text._ZN4core3ptr*7ea4febbf74d06f6E*
.text._ZN4core3ptr*803df96034db9d62E* .text._ZN4core3ptr*809ff2a93cbc9660E* .text._ZN4core3ptr*82a76faf04b95224E*
.text._ZN4core3ptr*8355d2ff0d069f70E* .text._ZN4core3ptr*8487d28f14dcda81E* .text._ZN4core3ptr*852948c0d5d1cb99E*
.text._ZN4core3ptr*8a9f75ff2b45724cE* .text._ZN4core3ptr*8ab62c8b0aa5560cE* .text._ZN4core3ptr*8f28bb831e31dcaaE*
.text._ZN4core3ptr*904af18145fea8a2E* .text._ZN4core3ptr*90c348888fbde7f3E* .text._ZN4core3ptr*926aa42cbed5f3c4E*
.text._ZN4core3ptr*9289bfd49fd2327dE* .text._ZN4core3ptr*9a0bae7d3baf0d81E* .text._ZN4core3ptr*9bb2508e123e5a33E*
.text._ZN4core3ptr*9f7aedd30e222d69E* .text._ZN4core3ptr*a1891d924cfe19e5E* .text._ZN4core3ptr*a37bd786ae51eedcE*
.text._ZN4core3ptr*a37c9ae5e231d597E* .text._ZN4core3ptr*a3f7f2c869c140aaE* .text._ZN4core3ptr*a8439fea5006d629E*
.text._ZN4core3ptr*aa17114de07a63b4E* .text._ZN4core3ptr*aa6fca01c93b0550E* .text._ZN4core3ptr*aab12f36e50330aeE*
.text._ZN4core3ptr*aab13e2290339691E* .text._ZN4core3ptr*ac0dd13634a7b33aE* .text._ZN4core3ptr*ac4cf7b8bef4b3a8E*
.text._ZN4core3ptr*ad3847da03e3dfd9E* .text._ZN4core3ptr*ad80fc0a8b2cfd32E* .text._ZN4core3ptr*ade463eee183c20cE*
.text._ZN4core3ptr*af7de562cb7f7424E* .text._ZN4core3ptr*b04d6ce8cb27f2b5E* .text._ZN4core3ptr*b0f9eaebe0bade65E*
.text._ZN4core3ptr*b11a82a50424ecd9E* .text._ZN4core3ptr*b2670d4e428513a0E* .text._ZN4core3ptr*b355c45c30ed2a90E*
.text._ZN4core3ptr*b42a888e333d129cE* .text._ZN4core3ptr*b5553bbff5b842f0E* .text._ZN4core3ptr*b5dc3133727cff21E*
.text._ZN4core3ptr*b6db7d846a08faf9E* .text._ZN4core3ptr*b78512853e34f7f9E* .text._ZN4core3ptr*b82fb09366e70616E*
.text._ZN4core3ptr*b898928b885dda6bE* .text._ZN4core3ptr*bbcddb652c1ae52cE* .text._ZN4core3ptr*bbd6545792bb9352E*
.text._ZN4core3ptr*bf114b51c56c9914E* .text._ZN4core3ptr*c0950df5401978cbE* .text._ZN4core3ptr*c0b2958564b45b22E*
.text._ZN4core3ptr*c11fc9894dccd5f9E* .text._ZN4core3ptr*c2226c11958849a4E* .text._ZN4core3ptr*c223f41e96c06a48E*
.text._ZN4core3ptr*c2fa4e49eb7e650aE* .text._ZN4core3ptr*c70096ddd6569969E* .text._ZN4core3ptr*c87124d724b3ebd0E*
.text._ZN4core3ptr*cb0d38d0172abd5aE* .text._ZN4core3ptr*cc6663cc87d68b53E* .text._ZN4core3ptr*ccdfe36dbba10652E*
.text._ZN4core3ptr*d11b00efc3b14250E* .text._ZN4core3ptr*d12eb9dbb13f636dE* .text._ZN4core3ptr*d16186d701fb3e7fE*
.text._ZN4core3ptr*d2eb9e10948ca217E* .text._ZN4core3ptr*d35ff38a3914bb26E* .text._ZN4core3ptr*d3ae39fdb275fbe4E*
.text._ZN4core3ptr*d3cf043a4c2a60e1E* .text._ZN4core3ptr*d61d17d3459828b4E* .text._ZN4core3ptr*d703c479564fda4eE*
.text._ZN4core3ptr*d85de8de0a773c76E* .text._ZN4core3ptr*d87529ef0c94299eE* .text._ZN4core3ptr*d8e3f9bf8a1201d8E*
.text._ZN4core3ptr*dd250148e28c2ed8E* .text._ZN4core3ptr*dda96c361c5213ecE* .text._ZN4core3ptr*e0c5a567de6c1cbfE*
.text._ZN4core3ptr*e1ed1bd1ca7b2616E* .text._ZN4core3ptr*e2069f8a7e39a805E* .text._ZN4core3ptr*e2fabcd713eed94cE*
.text._ZN4core3ptr*e3ff409cefc0188bE* .text._ZN4core3ptr*e4aceda46798c137E* .text._ZN4core3ptr*e5a325b5b63bd76bE*
.text._ZN4core3ptr*e5f0651c2dd1275fE* .text._ZN4core3ptr*e820e92fb67a5e55E* .text._ZN4core3ptr*ea5e619e81699f63E*
.text._ZN4core3ptr*eb6ef88f1e88b2eaE* .text._ZN4core3ptr*ee0487406c2cce9bE* .text._ZN4core3ptr*eecc6ee290a8f04aE*
.text._ZN4core3ptr*eecef26186985e64E* .text._ZN4core3ptr*efe858129f685308E* .text._ZN4core3ptr*f142faa6c7d215e8E*
.text._ZN4core3ptr*f16ffb6302fc9d56E* .text._ZN4core3ptr*f25cf3444fea698dE* .text._ZN4core3ptr*f260b28c2e0ad351E*
.text._ZN4core3ptr*f30f69f73a671bf3E* .text._ZN4core3ptr*f50234fb976445d1E* .text._ZN4core3ptr*f80dfcaa0bd09121E*
.text._ZN4core3ptr*f810926483da0928E* .text._ZN4core3ptr*f84a098def702b8bE* .text._ZN4core3ptr*f91eb855e4d20341E*
.text._ZN4core3ptr*faac3573af1edc04E* .text._ZN4core3ptr*fab304cc65b01615E* .text._ZN4core3ptr*fadeff07df4ad624E*
.text._ZN4core3ptr*fc6f3387b7d70ab9E* .text._ZN4core3ptr*fd55546e17c2d2d1E* .text._ZN4core3ptr*fd668698997f2e89E*
.text._ZN4core3ptr*fe46dae283d1f20bE* .text._ZN4core3ptr*fe6b9ce7cc5ddcf6E* .text._ZN4core3ptr*fe801e650a72699bE*
.text._ZN4core3ptr*ff3c9ea3eb3d923cE* .text._ZN4core3ptr*ff52c89a9daef5b9E* .text._ZN4core3str*00fd29cdd34ea1b3E*
.text._ZN4core3str*015b932771162677E* .text._ZN4core3str*20212e9e8b11bb66E* .text._ZN4core3str*24f18fb7dd86078eE*
.text._ZN4core3str*2f5855029bc77b81E* .text._ZN4core3str*372813bdd5760eacE* .text._ZN4core3str*5a51bd043cda354aE*
.text._ZN4core3str*69045739acfbb315E* .text._ZN4core3str*c82bf3b738ca40c2E* .text._ZN4core3str*da7918ac31ad2912E*
.text._ZN4core3str*f90b0eb7db72489dE* .text._ZN4core4cel*523890ab754ee141E* .text._ZN4core4cel*f771a6e6a33478e6E*
.text._ZN4core4has*07ca8b0456cdcca5E* .text._ZN4core4has*1fcee05d78c692b8E* .text._ZN4core4has*3abe893ec0550fc1E*
.text._ZN4core4has*56be8614904c56e0E* .text._ZN4core4has*593beca25c79a3cbE* .text._ZN4core4has*5c46a20c8e293f8eE*
.text._ZN4core4has*695a38350adba542E* .text._ZN4core4has*6fbb133238c8476fE* .text._ZN4core4has*72b02d8f5347ac7eE*
.text._ZN4core4has*7eb7ded39c2412cbE* .text._ZN4core4has*7fc500d25452c538E* .text._ZN4core4has*83bf9011920b4e53E*
.text._ZN4core4has*a4f8ac5f99ebeee9E* .text._ZN4core4has*baafd8c389c26583E* .text._ZN4core4has*cb813023c51b75d7E*
.text._ZN4core4has*d67656a95c94683dE* .text._ZN4core4has*e48df197232f1f6cE* .text._ZN4core4has*fa139f801479d5bbE*
.text._ZN4core4ite*026ca38f1ecfa671E* .text._ZN4core4ite*c8226eec7fa9fbd1E* .text._ZN4core4ite*f358202bca463511E*
.text._ZN4core5err*4507c2486d7e237eE* .text._ZN4core5err*87c407efdcfa76a1E* .text._ZN4core5err*8c07c63d875e64e0E*
.text._ZN4core5err*b13af5504a6607a5E* .text._ZN4core5sli*10a980c737790bddE* .text._ZN4core5sli*22a44d548b59468aE*
.text._ZN4core5sli*259abecd8b409ea4E* .text._ZN4core5sli*437f2ba2536db475E* .text._ZN4core5sli*4479c6f2be4529e0E*
.text._ZN4core5sli*45de7c65e607da27E* .text._ZN4core5sli*49241773e20a52efE* .text._ZN4core5sli*502c4882f29e5f84E*
.text._ZN4core5sli*53b7a1692fe38af2E* .text._ZN4core5sli*593b3ac52040b964E* .text._ZN4core5sli*67c7d1b323b6c283E*
.text._ZN4core5sli*7204ed3f40884f29E* .text._ZN4core5sli*7c0610cff33633efE* .text._ZN4core5sli*7cbf6769dd5e9ea9E*
.text._ZN4core5sli*85743a05181bc2feE* .text._ZN4core5sli*a055d4b50c0d8b4cE* .text._ZN4core5sli*a950768e18c15a97E*
.text._ZN4core5sli*b7996f8721512468E* .text._ZN4core5sli*ba810728afbcfc8eE* .text._ZN4core5sli*c72ab09b03d3616aE*
.text._ZN4core5sli*de5ead68c453ecaaE* .text._ZN4core5sli*e1594a8ace8ae2ebE* .text._ZN4core5sli*eb7b060f8ae33186E*
.text._ZN4core5sli*fe59c1ae82d05e9cE* .text._ZN4core6opt*e903361a3fee85ceE* .text._ZN4core6res*18c3c4f962563ee4E*
.text._ZN4core6res*49833155c12f0ef0E* .text._ZN4core6res*51fc278cdd406f27E* .text._ZN4core6res*6938c06eecb83684E*
.text._ZN4core6res*8bf2161bccc8e9f4E* .text._ZN4core6res*96efd18df5735ba5E* .text._ZN4core6res*bcbbc86a87913a07E*
.text._ZN4core6res*e08e722e7ef59ae6E* .text._ZN4slab13Sl*16e34bb6297c5d83E* .text._ZN4slab20Va*49339882d259e315E*
.text._ZN4zbus10co*0587b8c255c3312bE* .text._ZN4zbus10co*0848752dcd4499e4E* .text._ZN4zbus10co*09f5dcf1f569bcbfE*
.text._ZN4zbus10co*0b4c759ba5364449E* .text._ZN4zbus10co*0b8dca712e734cd9E* .text._ZN4zbus10co*0ce672f130064bf1E*
.text._ZN4zbus10co*1bcd4f0226754b17E* .text._ZN4zbus10co*1e6d6d668007393fE* .text._ZN4zbus10co*3171b70444041bceE*
.text._ZN4zbus10co*3291ded8ebc21ca8E* .text._ZN4zbus10co*35b85a10b5167da3E* .text._ZN4zbus10co*3661f0d9837eb8deE*
.text._ZN4zbus10co*396d91fa6d85017aE* .text._ZN4zbus10co*42b746f07df328d8E* .text._ZN4zbus10co*538b04c65e2f350eE*
.text._ZN4zbus10co*6329816e7dbabb98E* .text._ZN4zbus10co*6e828d9ab0502ad4E* .text._ZN4zbus10co*72be9d5a2f66545cE*
.text._ZN4zbus10co*79739b6a5574bdcaE* .text._ZN4zbus10co*80d990ef728072c9E* .text._ZN4zbus10co*815cfffa3f0ec217E*
.text._ZN4zbus10co*8d430fb14a1de94eE* .text._ZN4zbus10co*af20f61d6d7a611aE* .text._ZN4zbus10co*af6cb33cc6b8e98aE*
.text._ZN4zbus10co*b64c2377c9cda5caE* .text._ZN4zbus10co*bc8f24b78a25f111E* .text._ZN4zbus10co*c0b2cb1e7052f666E*
.text._ZN4zbus10co*c1c53c407c70b7a7E* .text._ZN4zbus10co*d6652e46dddcd020E* .text._ZN4zbus10co*d6cd4c7a6e87f18cE*
.text._ZN4zbus10co*daf451b16dff4e6eE* .text._ZN4zbus10co*e865d4aede876383E* .text._ZN4zbus10co*eb388ef8ede121caE*
.text._ZN4zbus10ma*1de3eff033aa5f68E* .text._ZN4zbus10ma*209154f8bc32cf49E* .text._ZN4zbus10ma*291b751a43c95308E*
.text._ZN4zbus10ma*785a57d0f657388cE* .text._ZN4zbus10ma*7eddc0b75ca13f97E* .text._ZN4zbus10ma*87c5a6634084faf5E*
.text._ZN4zbus10ma*a61b981e8083736dE* .text._ZN4zbus10ma*d19b0da45b75d4a3E* .text._ZN4zbus10ma*e4e3a31914c941bbE*
.text._ZN4zbus10ma*f02cd177f36bfa2cE* .text._ZN4zbus12ab*c31a6e98d83a1c27E* .text._ZN4zbus14me*dcd3f9386ea07140E*
.text._ZN4zbus5pro*588d6d35ceaa623dE* .text._ZN4zbus5pro*6d3114c75c5dea44E* .text._ZN4zbus5pro*af7a4196a2c44223E*
.text._ZN4zbus5pro*ddfdbf864f5d7b8cE* .text._ZN4zbus5pro*e622461bae9ce444E* .text._ZN4zbus5uti*41f8c9d15a711528E*
.text._ZN4zbus7add*5fd8fef1794a7c5fE* .text._ZN4zbus7add*bccca1c1b5f88620E* .text._ZN4zbus7mes*04b7502b713f0101E*
.text._ZN4zbus7mes*0570b0ae18449500E* .text._ZN4zbus7mes*1ff3d0ca8ba3bcb3E* .text._ZN4zbus7mes*2d9d9b7f21435e1bE*
.text._ZN4zbus7mes*4b0226507c03c99cE* .text._ZN4zbus7mes*4d6c7643e7f24a70E* .text._ZN4zbus7mes*50c8464142ba6759E*
.text._ZN4zbus7mes*554af7cd8ed7ddddE* .text._ZN4zbus7mes*585624af4f49c425E* .text._ZN4zbus7mes*5d01b2920823bf32E*
.text._ZN4zbus7mes*6907cbb475dd17b2E* .text._ZN4zbus7mes*73b80e1d8e2a5290E* .text._ZN4zbus7mes*846f46f241cca565E*
.text._ZN4zbus7mes*90c82cf862b5a04aE* .text._ZN4zbus7mes*b3e84ef50144bc15E* .text._ZN4zbus7mes*c3bcf9f12bad56d3E*
.text._ZN4zbus7mes*d356a39318a74351E* .text._ZN4zbus7mes*df881ad0b53d53d1E* .text._ZN4zbus7mes*fb36ef1bd8fcce72E*
.text._ZN4zbus7mes*ff2916f824853954E* .text._ZN53_$LT$T$*7790037e67133f6dE* .text._ZN53_$LT$T$*e673dd16c2187ce8E*
.text._ZN53_$LT$T$*fbb72f88f300624bE* .text._ZN56_$LT$st*2e49c34c1d7c6c9aE* .text._ZN56_$LT$st*37bb3438a7ad238eE*
.text._ZN5alloc11c*28abbd1a87f5d5a4E* .text._ZN5alloc11c*37b1680854cd3a69E* .text._ZN5alloc11c*392d54ac3cd811aaE*
.text._ZN5alloc11c*44f32f4580624e67E* .text._ZN5alloc11c*4f193fee1585f37cE* .text._ZN5alloc11c*5b99c5feda9cb96fE*
.text._ZN5alloc11c*5edc9e953c67f4bdE* .text._ZN5alloc11c*6927d111b05612ccE* .text._ZN5alloc11c*866f8ffecd58a29eE*
.text._ZN5alloc11c*89cd10f97e3846bcE* .text._ZN5alloc11c*9161d37d9cee14a7E* .text._ZN5alloc11c*a7119a72651f44bbE*
.text._ZN5alloc11c*b6d7a35432902583E* .text._ZN5alloc11c*c3968c170ec22378E* .text._ZN5alloc11c*c8eccf09e139f1c9E*
.text._ZN5alloc11c*d8e78b87fff1e5e4E* .text._ZN5alloc11c*e0f6554cdf88f521E* .text._ZN5alloc11c*e8b4ccec9be642e5E*
.text._ZN5alloc11c*f0081dde344b29e1E* .text._ZN5alloc11c*f1044cdeb5b3fc70E* .text._ZN5alloc11c*ffd8615694a59c94E*
.text._ZN5alloc2rc*f8a803f023ea3079E* .text._ZN5alloc3ff*26aa9e054fd27720E* .text._ZN5alloc3st*30b7dc0c36624b59E*
.text._ZN5alloc3st*973cf179871b7065E* .text._ZN5alloc3ve*007bc5ebf00067f0E* .text._ZN5alloc3ve*2bab3fcc0cf1deb3E*
.text._ZN5alloc3ve*2c1c245f9b3b5554E* .text._ZN5alloc3ve*351cf254616e30e9E* .text._ZN5alloc3ve*4746ab08d27b5ba2E*
.text._ZN5alloc3ve*5b303709b1197029E* .text._ZN5alloc3ve*a64286f20c769a76E* .text._ZN5alloc3ve*a827f880a1d04452E*
.text._ZN5alloc3ve*d2b3e63352daf3d6E* .text._ZN5alloc3ve*e736d97a77fa9951E* .text._ZN5alloc3ve*ff28b87bc26db1ffE*
.text._ZN5alloc3ve*ffe7ac53d6647720E* .text._ZN5alloc4sy*1d5d42c08f3955caE* .text._ZN5alloc4sy*22445d45d4008ba7E*
.text._ZN5alloc4sy*28c26f94bdf764bdE* .text._ZN5alloc4sy*2ed309844310d00eE* .text._ZN5alloc4sy*3c7b6b76961bd699E*
.text._ZN5alloc4sy*3ed5cc6631445c94E* .text._ZN5alloc4sy*40cab2c3140c13cdE* .text._ZN5alloc4sy*55a21a4a7c0307b4E*
.text._ZN5alloc4sy*60404dacbd32f277E* .text._ZN5alloc4sy*8b66bedd79779520E* .text._ZN5alloc4sy*90abca2cfa33faf5E*
.text._ZN5alloc4sy*a0ec970f47d7738aE* .text._ZN5alloc4sy*c45a87a6c5da6ab6E* .text._ZN5alloc4sy*d929c84ca94e5d18E*
.text._ZN5alloc4sy*fdd13ccab5420c53E* .text._ZN5alloc4ta*613e5d92078b5cb7E* .text._ZN5alloc4ta*cddd42cbcfdbb6d3E*
.text._ZN5alloc5bo*02e829f4cb0086a6E* .text._ZN5alloc5bo*690c51f4b7d1dad7E* .text._ZN5alloc5bo*a38c7dba14543ce4E*
.text._ZN5alloc5bo*b469b1fe2adc36bcE* .text._ZN5alloc5sl*0410c4a08f1fd01fE* .text._ZN5alloc6bo*627a8ee90d445373E*
.text._ZN5alloc7ra*021bc75c44850521E* .text._ZN5alloc7ra*05e15f0a29271b64E* .text._ZN5alloc7ra*06d979f1ee92092bE*
.text._ZN5alloc7ra*098356b3e5d4a81fE* .text._ZN5alloc7ra*0a419c046bab89e7E* .text._ZN5alloc7ra*0a99e7fd91b36c48E*
.text._ZN5alloc7ra*0c234fac6e855e8fE* .text._ZN5alloc7ra*0f252ee46e084fc9E* .text._ZN5alloc7ra*1391cb49d0eb933aE*
.text._ZN5alloc7ra*13a55ab6c4815c7eE* .text._ZN5alloc7ra*1412eebbc194c5a3E* .text._ZN5alloc7ra*15780b8278acdb3dE*
.text._ZN5alloc7ra*16536f0fbf192110E* .text._ZN5alloc7ra*1abb927fc8299461E* .text._ZN5alloc7ra*1c63c41cbd3fda5aE*
.text._ZN5alloc7ra*1ec788cf55e6a484E* .text._ZN5alloc7ra*1fd6f20c34657d1bE* .text._ZN5alloc7ra*25b05995614f9034E*
.text._ZN5alloc7ra*292895736b3e707aE* .text._ZN5alloc7ra*2dcb502841144dd9E* .text._ZN5alloc7ra*350f1ca2e5ec161aE*
.text._ZN5alloc7ra*361f76edb43cd390E* .text._ZN5alloc7ra*3c1afb6c6b186e24E* .text._ZN5alloc7ra*55fddf486efcd3a4E*
.text._ZN5alloc7ra*660399501a7be4e9E* .text._ZN5alloc7ra*6eab67f06cfbf845E* .text._ZN5alloc7ra*7460724c885e0639E*
.text._ZN5alloc7ra*746cf0069e6101c9E* .text._ZN5alloc7ra*769bb9730fcafa46E* .text._ZN5alloc7ra*7dca3ce798aaa25bE*
.text._ZN5alloc7ra*7ef04fdbf3496bc6E* .text._ZN5alloc7ra*80c2f2a92f97c2c7E* .text._ZN5alloc7ra*87bb141873145862E*
.text._ZN5alloc7ra*8c79b3ff43f241d4E* .text._ZN5alloc7ra*96f4f37703047086E* .text._ZN5alloc7ra*a71499060c1859a7E*
.text._ZN5alloc7ra*abbbc6d15b1e9b7aE* .text._ZN5alloc7ra*aea764503d645f73E* .text._ZN5alloc7ra*aeb595c795c847fcE*
.text._ZN5alloc7ra*aedf9d8bd0933edaE* .text._ZN5alloc7ra*b0287defc8b37562E* .text._ZN5alloc7ra*bee54d3d5cd4d0dbE*
.text._ZN5alloc7ra*c7093efd810403abE* .text._ZN5alloc7ra*cfc169ada09497ccE* .text._ZN5alloc7ra*d753403c57d9110fE*
.text._ZN5alloc7ra*fd840465f752cb5dE* .text._ZN5kurbo3sv*85dc30ab5a10e56dE* .text._ZN5kurbo3sv*c1b9e98947e1584dE*
.text._ZN5kurbo3sv*dc482ee71cba42cdE* .text._ZN5kurbo7qu*5f28777ff1853a36E* .text._ZN5simon4ho*018c9b9c4d0dc6efE*
.text._ZN5simon4ho*0beb1ca431e9a889E* .text._ZN5simon4ho*1039165847ecc927E* .text._ZN5simon4ho*1660a7d550598d0cE*
.text._ZN5simon4ho*16fcf28b7f6ade86E* .text._ZN5simon4ho*1aaf87c187e30984E* .text._ZN5simon4ho*1f3896605ffd0022E*
.text._ZN5simon4ho*1fe0ad7fc4b3ea6eE* .text._ZN5simon4ho*26829ed12f11603eE* .text._ZN5simon4ho*2c77270543689c79E*
.text._ZN5simon4ho*2c778a97748cac6aE* .text._ZN5simon4ho*2d2f6e64b6f85ac7E* .text._ZN5simon4ho*3314bb0c438c7ea4E*
.text._ZN5simon4ho*36b59b416553adb1E* .text._ZN5simon4ho*382a435dae0b3ffbE* .text._ZN5simon4ho*38edc52be8db5a3fE*
.text._ZN5simon4ho*3bd266358b516155E* .text._ZN5simon4ho*47aa266ce3508626E* .text._ZN5simon4ho*4c8b4753558568c8E*
.text._ZN5simon4ho*56d5f85cb4eebe2cE* .text._ZN5simon4ho*63894f9b2528a70fE* .text._ZN5simon4ho*63bda5cce1c2476eE*
.text._ZN5simon4ho*649e0be1c05d8ed0E* .text._ZN5simon4ho*64fad18e6818923cE* .text._ZN5simon4ho*6568ff87befada0aE*
.text._ZN5simon4ho*736bdc53cee85c82E* .text._ZN5simon4ho*74c76b6fadc6a90dE* .text._ZN5simon4ho*807aed97da845b5fE*
.text._ZN5simon4ho*8481655cf83a2878E* .text._ZN5simon4ho*853501cf7449c434E* .text._ZN5simon4ho*8c4a9ada96e1b0feE*
.text._ZN5simon4ho*957f0244be413261E* .text._ZN5simon4ho*96fe9bec3cf07fa3E* .text._ZN5simon4ho*98deb2a2b468b9b8E*
.text._ZN5simon4ho*99ea2ce8622f17b9E* .text._ZN5simon4ho*9a9c3b3d871156bcE* .text._ZN5simon4ho*9d58d7238dbae03aE*
.text._ZN5simon4ho*9ddff2c8f8800aacE* .text._ZN5simon4ho*a51b793d8dd67077E* .text._ZN5simon4ho*b519201eed79a945E*
.text._ZN5simon4ho*b5d25f2374e6d61dE* .text._ZN5simon4ho*b9cbbe4ea7b8aba2E* .text._ZN5simon4ho*c2b537ff42bc3023E*
.text._ZN5simon4ho*c3f72958a1d23bc9E* .text._ZN5simon4ho*cacdb21b572045aeE* .text._ZN5simon4ho*cd223403e0106895E*
.text._ZN5simon4ho*cfbcfebfdad8c292E* .text._ZN5simon4ho*d1a40596e8bce19eE* .text._ZN5simon4ho*d5f3e1f1ca4c35f7E*
.text._ZN5simon4ho*d5f82f2bde784322E* .text._ZN5simon4ho*ddb4c352f2f6e303E* .text._ZN5simon4ho*e187d96d5bb97139E*
.text._ZN5simon4ho*e38e70a926ffb862E* .text._ZN5simon4ho*e7deac51921213c7E* .text._ZN5simon4ho*f09d91292bb6e106E*
.text._ZN5simon4ho*f1f1a0d3204e03bdE* .text._ZN5simon4ho*f2d7eaa931c10ddeE* .text._ZN5simon4ho*f38cd1277c7094a5E*
.text._ZN5simon5ga*03a62f0d64bcb6b9E* .text._ZN5simon5ga*10a3a6911544d77cE* .text._ZN5simon5ga*11a8fa8d63755a91E*
.text._ZN5simon5ga*1e0762073aa17d46E* .text._ZN5simon5ga*4c460d3e4b74a35aE* .text._ZN5simon5ga*6e8b0277af065454E*
.text._ZN5simon5ga*739068bf8f521a32E* .text._ZN5simon5ga*b8a5bbc92bebe68dE* .text._ZN5simon5ga*c395dbb65379a647E*
.text._ZN5simon5ga*cabae27cc5ae03ecE* .text._ZN5simon5ga*e443b61425962a86E* .text._ZN5simon5ga*f67fb380795ab33aE*
.text._ZN5simon5so*08c11d52e87c5bbcE* .text._ZN5simon5so*178b7cd97b2be766E* .text._ZN5simon5so*1d0532ebc1b9fe94E*
.text._ZN5simon5so*371f0809394e91c7E* .text._ZN5simon5so*3cfb4206ce702ff0E* .text._ZN5simon5so*587fe0bd66645c85E*
.text._ZN5simon5so*8564757b8b76330dE* .text._ZN5simon5so*b493bd4f1f1486afE* .text._ZN5simon5so*d14897cc00e164afE*
.text._ZN5simon5so*d73e371508e1a1d8E* .text._ZN5simon5so*e3b47d7ffe4081f0E* .text._ZN5simon6dr*0ab923bb9585b7efE*
.text._ZN5simon6dr*16349f0a402dcf3cE* .text._ZN5simon6dr*2aa158423967d130E* .text._ZN5simon6dr*481e72a58b85a6e0E*
.text._ZN5simon6dr*4c9c209ea68819e1E* .text._ZN5simon6dr*65e8c23c33fab45dE* .text._ZN5simon6dr*692856b1434cc7ceE*
.text._ZN5simon6dr*7b43a4a8fe5336c9E* .text._ZN5simon6dr*971157f5ef0eb0afE* .text._ZN5simon6dr*d4ce5e6604d406edE*
.text._ZN5simon6dr*e54ef4d74d22f9d7E* .text._ZN5simon6dr*f9150da54e3da49aE* .text._ZN5simon7st*08d9aafe2d0f6646E*
.text._ZN5simon7st*0a89f7c7dc03ad62E* .text._ZN5simon7st*10e6133184bd2408E* .text._ZN5simon7st*1273472bf0d73240E*
.text._ZN5simon7st*16eed0316e248b70E* .text._ZN5simon7st*20cda53200e0f290E* .text._ZN5simon7st*21c8a48b5ade7b1cE*
.text._ZN5simon7st*257bbcacff177f77E* .text._ZN5simon7st*2897c31c88d94950E* .text._ZN5simon7st*2b4ffdd0d5b1936fE*
.text._ZN5simon7st*2fbf4e49fee70080E* .text._ZN5simon7st*394ab4a0f71e75d2E* .text._ZN5simon7st*3fd5c257916bc693E*
.text._ZN5simon7st*407c022877af492bE* .text._ZN5simon7st*436e3bb7ad38f62aE* .text._ZN5simon7st*4c6889cf0204a49dE*
.text._ZN5simon7st*52955de880a2e319E* .text._ZN5simon7st*63cd91d8decc08f8E* .text._ZN5simon7st*64337f469ed27decE*
.text._ZN5simon7st*65318b3502a72323E* .text._ZN5simon7st*6e9a41494dde14eeE* .text._ZN5simon7st*6ee0046ba07ea972E*
.text._ZN5simon7st*7527e9a401249753E* .text._ZN5simon7st*78f347a939ec689cE* .text._ZN5simon7st*79a56d374e3ed455E*
.text._ZN5simon7st*84a182cce06e6b02E* .text._ZN5simon7st*8a476cb901c7f811E* .text._ZN5simon7st*90043319151bbcf1E*
.text._ZN5simon7st*904bca0c57c25b6bE* .text._ZN5simon7st*92458bb14ba7e726E* .text._ZN5simon7st*98d5925081efb166E*
.text._ZN5simon7st*a078c9f7e90af0a4E* .text._ZN5simon7st*a3f9d9d5a586c515E* .text._ZN5simon7st*a8e6f0440653e06bE*
.text._ZN5simon7st*abb017dfecfd6506E* .text._ZN5simon7st*ad2efba9ee8e4700E* .text._ZN5simon7st*ae484435666d2240E*
.text._ZN5simon7st*aef5af9484a1303eE* .text._ZN5simon7st*b5144a7c8e085f68E* .text._ZN5simon7st*b5ab543c6cea1c4fE*
.text._ZN5simon7st*b9ed961fcead39caE* .text._ZN5simon7st*c1e22c80f2e1e127E* .text._ZN5simon7st*c76d9732aa6910a6E*
.text._ZN5simon7st*cb99a442fa40aac9E* .text._ZN5simon7st*cca36b5996866236E* .text._ZN5simon7st*d1ce8033f9d79882E*
.text._ZN5simon7st*d268528667dc19cdE* .text._ZN5simon7st*d298dbc656078569E* .text._ZN5simon7st*d4cb2ac2462a3783E*
.text._ZN5simon7st*d9f29f2e3d9131cdE* .text._ZN5simon7st*dfcf4a66d78acf4fE* .text._ZN5simon7st*e17651a9de6b41e9E*
.text._ZN5simon7st*e4ab1368519e3ea0E* .text._ZN5simon7st*e60fb860bb49926cE* .text._ZN5simon7st*fde26b186c732779E*
.text._ZN5simon7st*fe0fc0d6508d5ffaE* .text._ZN5simon7to*1fb04ef91ab946f7E* .text._ZN5simon7to*1fcc2eca249e351bE*
.text._ZN5simon7to*3183477a71864478E* .text._ZN5simon7to*399eeeb5ee4fcf0fE* .text._ZN5simon7to*562dc05fec7e2ce0E*
.text._ZN5simon7to*5a555e5c60019fb3E* .text._ZN5simon7to*5d7eb616f7da2e5bE* .text._ZN5simon7to*646304748e5e4c79E*
.text._ZN5simon7to*6a48f991255d425dE* .text._ZN5simon7to*75e333e78ce4b809E* .text._ZN5simon7to*7b481795bd0110c0E*
.text._ZN5simon7to*80d769f0cfcf3a68E* .text._ZN5simon7to*8b80c12320146e1dE* .text._ZN5simon7to*a57e1e0bb956e605E*
.text._ZN5simon7to*ada90972f0bdf517E* .text._ZN5simon7to*aead1cc52dc9d607E* .text._ZN5simon7to*b3f1b1b5632fd039E*
.text._ZN5simon7to*bca39fe5df732712E* .text._ZN5simon7to*cf4cd90e65d99517E* .text._ZN5simon7to*d351528500b423bcE*
.text._ZN5simon7to*d58a8347df851cd1E* .text._ZN5simon7to*d6a1c935a8b60c80E* .text._ZN5simon7to*dd1d005d74513508E*
.text._ZN5simon7to*ec056bf5c1da088bE* .text._ZN5simon7to*edb42f37ad282cb4E* .text._ZN5simon7to*ee0ca07ed35f8f86E*
.text._ZN5simon7to*f92f875a6d415c89E* .text._ZN5winit10e*6cc0ef3b2fdd1c5eE* .text._ZN5winit13p*01db51bf0a6a6034E*
.text._ZN5winit13p*0222c7ecf0ac1969E* .text._ZN5winit13p*052e86785c4f78fbE* .text._ZN5winit13p*0654bb158b9ed254E*
.text._ZN5winit13p*094c367687a641c6E* .text._ZN5winit13p*0e226e65f63f50d3E* .text._ZN5winit13p*0f1e29a1c047f433E*
.text._ZN5winit13p*1048ed16e6c3d1a0E* .text._ZN5winit13p*1050feb38b8a963bE* .text._ZN5winit13p*12fd5c8ab841017eE*
.text._ZN5winit13p*15a3f9564d5c7827E* .text._ZN5winit13p*1dff2ddd9bdb718dE* .text._ZN5winit13p*20bb213d9f2dd1d9E*
.text._ZN5winit13p*210df5c8606b6d43E* .text._ZN5winit13p*2151f5d632e065b5E* .text._ZN5winit13p*2339fc453b97036cE*
.text._ZN5winit13p*2452125f3c27841cE* .text._ZN5winit13p*25c0dc125a577a11E* .text._ZN5winit13p*274881f00dc1431dE*
.text._ZN5winit13p*27ad23eb3c6df97dE* .text._ZN5winit13p*290017812bdb2c64E* .text._ZN5winit13p*316d8903145db305E*
.text._ZN5winit13p*32a76fca6e43e877E* .text._ZN5winit13p*3556aaa91f9da890E* .text._ZN5winit13p*37e33277e92993b3E*
.text._ZN5winit13p*406eea5c550c28f5E* .text._ZN5winit13p*41589959cc62815bE* .text._ZN5winit13p*45a2aeeb95aeee61E*
.text._ZN5winit13p*485ae4f278ff63ddE* .text._ZN5winit13p*49b0c19fdd66b3aaE* .text._ZN5winit13p*4c4b75ba8b8fced8E*
.text._ZN5winit13p*4f5540421658a174E* .text._ZN5winit13p*51e1e5e282846cd1E* .text._ZN5winit13p*55667218b443c0daE*
.text._ZN5winit13p*55a32c676212466eE* .text._ZN5winit13p*598525ee22f681dcE* .text._ZN5winit13p*59edd2a6b9a0e6f5E*
.text._ZN5winit13p*5a6199107f815c32E* .text._ZN5winit13p*5afeac49cb189efeE* .text._ZN5winit13p*5e2ba2991d15654eE*
.text._ZN5winit13p*5f14da1b15402ed8E* .text._ZN5winit13p*604e8ae9fee66a82E* .text._ZN5winit13p*60947f7023c30c81E*
.text._ZN5winit13p*60a0fcb006880831E* .text._ZN5winit13p*636efa996ee0785eE* .text._ZN5winit13p*6ab1574733f97774E*
.text._ZN5winit13p*6c0690d58ac720cfE* .text._ZN5winit13p*6db3a43a4aa3a4f1E* .text._ZN5winit13p*75bbc536cf50bd5aE*
.text._ZN5winit13p*75f3b0cada97b325E* .text._ZN5winit13p*78b37658682c9697E* .text._ZN5winit13p*80cce286a8ea8da6E*
.text._ZN5winit13p*81911c19620e3951E* .text._ZN5winit13p*82c3196399e107c5E* .text._ZN5winit13p*8b0d67cc1022807bE*
.text._ZN5winit13p*939b17f57c0aa1c0E* .text._ZN5winit13p*94a78d5ba21d4811E* .text._ZN5winit13p*95d1f956aa50cb68E*
.text._ZN5winit13p*9709f6ee8affa9e3E* .text._ZN5winit13p*9a5c9886d8f30014E* .text._ZN5winit13p*9e353f4f7374e3baE*
.text._ZN5winit13p*9fafdc1283613905E* .text._ZN5winit13p*a1e574bc9b2d2847E* .text._ZN5winit13p*a43ab305d1816bc9E*
.text._ZN5winit13p*a5b0b32f75921fc9E* .text._ZN5winit13p*a7c1cbd9516c0ea1E* .text._ZN5winit13p*ab40cdbd316d124fE*
.text._ZN5winit13p*ace67ff58b285be4E* .text._ZN5winit13p*aeb2f26cd0c9bf95E* .text._ZN5winit13p*b297035e21603698E*
.text._ZN5winit13p*b53500707b6abc45E* .text._ZN5winit13p*b63234f6a8d29804E* .text._ZN5winit13p*b7adb9c015ba75f9E*
.text._ZN5winit13p*ba14ce16abdd886aE* .text._ZN5winit13p*ba1f8ead83ec0ce0E* .text._ZN5winit13p*bb3c5b5348e7eb3fE*
.text._ZN5winit13p*bcd4cac41efd1914E* .text._ZN5winit13p*bd93f1d674b885e7E* .text._ZN5winit13p*c2452b45c2836879E*
.text._ZN5winit13p*c2a2651881d33672E* .text._ZN5winit13p*c643f06dee08c0cfE* .text._ZN5winit13p*c7c492d93143e66bE*
.text._ZN5winit13p*c7f1954206c0984eE* .text._ZN5winit13p*caa171a412f5891aE* .text._ZN5winit13p*cafc42b68a3ee241E*
.text._ZN5winit13p*cb82d664b5b07a8dE* .text._ZN5winit13p*d43fb379eff38025E* .text._ZN5winit13p*d82057c251569a6dE*
.text._ZN5winit13p*d84822a7a5f4fdaeE* .text._ZN5winit13p*dc51e2f70f0c9456E* .text._ZN5winit13p*ddc460c5054a8e1aE*
.text._ZN5winit13p*de402afc2d52d6cdE* .text._ZN5winit13p*ded9fa673da5bc0dE* .text._ZN5winit13p*e01073fece9a4918E*
.text._ZN5winit13p*e2c92fd205b55dbdE* .text._ZN5winit13p*e3c4beb811e56a83E* .text._ZN5winit13p*e88151cad6a6212aE*
.text._ZN5winit13p*e9457cd73c042826E* .text._ZN5winit13p*e9cccec8496770aaE* .text._ZN5winit13p*eaf0fe67bfe304f9E*
.text._ZN5winit13p*ec0efe544f1a4071E* .text._ZN5winit13p*ee9bc1b0671a737eE* .text._ZN5winit13p*f137caa5af514837E*
.text._ZN5winit13p*f194aabd8668fa9eE* .text._ZN5winit13p*f67500722889c6fdE* .text._ZN5winit13p*f6e185d0ccf0ae40E*
.text._ZN5winit13p*f822931c7688da58E* .text._ZN5winit13p*f92a4c518bf84318E* .text._ZN5winit13p*fa3ddd4260e866e8E*
.text._ZN5winit6wi*6f653737c8b275d1E* .text._ZN5x11rb10c*a535ed13ffe395e4E* .text._ZN5x11rb10c*af7b9d0823e0d2aaE*
.text._ZN5x11rb10c*d576099b07bbdacfE* .text._ZN5x11rb10c*d7d66548f89e75baE* .text._ZN5x11rb10p*02a216ba921222e2E*
.text._ZN5x11rb10p*e41a6c4e57b27699E* .text._ZN5x11rb6co*1672ba02353f3d07E* .text._ZN5x11rb6co*193288a0c12cd6a3E*
.text._ZN5x11rb6co*1a80cad28d2e9d44E* .text._ZN5x11rb6co*1cddb7c30babdc42E* .text._ZN5x11rb6co*1fcd2a3882982417E*
.text._ZN5x11rb6co*30fcdcf1e42b593eE* .text._ZN5x11rb6co*312a6eff96e3425eE* .text._ZN5x11rb6co*4344edd9122167e3E*
.text._ZN5x11rb6co*59b4bea8a68d148eE* .text._ZN5x11rb6co*5ea7961a10e133b6E* .text._ZN5x11rb6co*8502981aba3121e7E*
.text._ZN5x11rb6co*8fddd67562662239E* .text._ZN5x11rb6co*93459198e3e33113E* .text._ZN5x11rb6co*a9454fd969fdffd0E*
.text._ZN5x11rb6co*cbd26b4b2c9366d9E* .text._ZN5x11rb6co*cf41186fcbfe52ecE* .text._ZN5x11rb6co*d002f56d1f251e11E*
.text._ZN5x11rb6co*d2ed9b741672be18E* .text._ZN5x11rb7xc*66aa1a0b414d2b75E* .text._ZN5x11rb7xc*9256113e04998ee6E*
.text._ZN5x11rb7xc*b2933ee5ead66096E* .text._ZN5x11rb8pr*2c8f4911cfa8ddb3E* .text._ZN5x11rb8pr*2deda0918fe8055bE*
.text._ZN5x11rb8pr*30c7fe9c41c3735eE* .text._ZN5x11rb8pr*3245bf453a3a6fc4E* .text._ZN5x11rb8pr*365e91d7f93777faE*
.text._ZN5x11rb8pr*3b3433fa3ad4b36dE* .text._ZN5x11rb8pr*3d161a3d0bd31820E* .text._ZN5x11rb8pr*483b733071d919afE*
.text._ZN5x11rb8pr*5b07a7f60e804167E* .text._ZN5x11rb8pr*651c599121bbc292E* .text._ZN5x11rb8pr*70fc5ce0beea5883E*
.text._ZN5x11rb8pr*7796d49c87f728a4E* .text._ZN5x11rb8pr*7a209324c0c1bfb4E* .text._ZN5x11rb8pr*7b1acfc6e5677c5cE*
.text._ZN5x11rb8pr*7e78167840b4295aE* .text._ZN5x11rb8pr*880633d62d0b8302E* .text._ZN5x11rb8pr*8c85524a0cb3f5a3E*
.text._ZN5x11rb8pr*979b93ff676b9943E* .text._ZN5x11rb8pr*9ac7adb05331a303E* .text._ZN5x11rb8pr*a0f281afcc268dcdE*
.text._ZN5x11rb8pr*a4af139fad0055a8E* .text._ZN5x11rb8pr*cab4abd00f16810aE* .text._ZN5x11rb8pr*d7b1236cb2e2f721E*
.text._ZN5x11rb8pr*e218422733215d7fE* .text._ZN5x11rb8pr*e229283df5a6fb96E* .text._ZN5x11rb8pr*fc72ace91b391523E*
.text._ZN60_$LT$i3*c250a2dcd8377761E* .text._ZN61_$LT$F$*b7b2e593b2656c93E* .text._ZN63_$LT$$R*02a13bad796f68d6E*
.text._ZN63_$LT$$R*0ce8fc809a63c7e7E* .text._ZN63_$LT$A$*739d3d4c4e8cb69dE* .text._ZN63_$LT$A$*daa20536db26fedaE*
.text._ZN63_$LT$lo*c41f5c82d730a7f0E* .text._ZN63_$LT$on*100208c5eb1bac47E* .text._ZN63_$LT$zb*cf077b2f2251c1a0E*
.text._ZN64_$LT$as*9bd2bdbe94a509d3E* .text._ZN64_$LT$as*f29570151a7f5135E* .text._ZN66_$LT$zb*6ca14b96628db3c9E*
.text._ZN66_$LT$zb*8b26d41bb5bf59afE* .text._ZN67_$LT$al*03c648e85be7fc07E* .text._ZN67_$LT$al*05e5eab62cf40385E*
.text._ZN67_$LT$al*0ccc40488a334616E* .text._ZN67_$LT$al*21804a765fc2714aE* .text._ZN67_$LT$al*245adba849aa6e20E*
.text._ZN67_$LT$al*4fc7219e047fb96eE* .text._ZN67_$LT$al*9a518f5ec64b5e1dE* .text._ZN67_$LT$al*a340879a6a0a951eE*
.text._ZN67_$LT$al*a8b8b527efce051bE* .text._ZN67_$LT$al*a9b8f4fe19af5107E* .text._ZN67_$LT$al*b705eb66637821f5E*
.text._ZN67_$LT$al*c82004cd5540010cE* .text._ZN67_$LT$al*cfbc8cf3617b8da8E* .text._ZN67_$LT$st*8a579b3141775729E*
.text._ZN67_$LT$st*b9828f994a38655fE* .text._ZN68_$LT$zb*cf0c837ae2133784E* .text._ZN69_$LT$zb*0b4ac6b79968b12eE*
.text._ZN69_$LT$zb*4674764d70385087E* .text._ZN69_$LT$zv*024aa89a380f9f50E* .text._ZN69_$LT$zv*33a72dda44b7bd8eE*
.text._ZN6memchr4a*2e121af0f7902f94E* .text._ZN6memchr4a*3fa6ffbdd4663c8bE* .text._ZN6memchr4a*76c730da7fd2d6a3E*
.text._ZN6memchr4a*ef55ec5ad10a28bcE* .text._ZN6rustix3n*66ab7f39aafa02f1E* .text._ZN6rustix7b*2a7620edb68dec74E*
.text._ZN6rustix7b*325142f9d22c116bE* .text._ZN6rustix7b*d91c27a0d3b53d28E* .text._ZN6winnow5t*1a0399bddeccba8aE*
.text._ZN6winnow5t*85a8252843f3e28eE* .text._ZN6winnow5t*b2c6a1ccb07c06dcE* .text._ZN6x11_dl4l*fc7e586542af8154E*
.text._ZN6x11_dl4l*fe9c44d555ff63d1E* .text._ZN6x11_dl4x*41680b208c3cce35E* .text._ZN6x11_dl4x*7ae89e68ff4c1956E*
.text._ZN70_$LT$al*86d3326b8d2ddccfE* .text._ZN70_$LT$al*88bdff971f3e16a8E* .text._ZN70_$LT$fo*1bfc5c25e7f8f716E*
.text._ZN70_$LT$fo*9949194406608c87E* .text._ZN70_$LT$fo*c46c86626a808263E* .text._ZN70_$LT$fo*d80d0f0c9f122a86E*
.text._ZN71_$LT$co*30120df850a023d7E* .text._ZN71_$LT$co*deeaa5913ea0090fE* .text._ZN71_$LT$st*319d667441d2bf76E*
.text._ZN71_$LT$st*4bdc9ec5377ef43fE* .text._ZN71_$LT$to*33e0678050c3ecf9E* .text._ZN71_$LT$to*db7179807acc45a3E*
.text._ZN71_$LT$zb*51dfc7897355aedcE* .text._ZN72_$LT$al*20e566e209c16002E* .text._ZN72_$LT$al*26d6241676016005E*
.text._ZN72_$LT$sy*6a8a32e6ff8be336E* .text._ZN72_$LT$zb*1655e369d7e15699E* .text._ZN73_$LT$P$*0aaec241d3691f41E*
.text._ZN73_$LT$P$*4131a511eb6135f5E* .text._ZN73_$LT$P$*5895664eb8f85802E* .text._ZN73_$LT$P$*71c7128fbc486a43E*
.text._ZN73_$LT$P$*a5d23b0fb9a4c906E* .text._ZN73_$LT$P$*b1e0047c8b6f7857E* .text._ZN73_$LT$P$*e5001a93d2041b49E*
.text._ZN73_$LT$P$*f136a438f61360bdE* .text._ZN73_$LT$as*e7b316eb9936ea88E* .text._ZN73_$LT$zv*665a7b79e017007dE*
.text._ZN74_$LT$zb*43f0dfb25a5c7d27E* .text._ZN74_$LT$zb*ba2f8df93eb0a929E* .text._ZN75_$LT$F$*17f9d3e1d259821cE*
.text._ZN75_$LT$F$*a0b4be8e2a2cd33aE* .text._ZN75_$LT$zb*48e19f64ff551d11E* .text._ZN75_$LT$zb*6a79bc27a8f123c5E*
.text._ZN75_$LT$zv*e241f29cbeaf4ab0E* .text._ZN76_$LT$as*caf39ee89b111cb9E* .text._ZN76_$LT$as*d869ab1875fc38a1E*
.text._ZN76_$LT$zb*53ea3db4a1c8b324E* .text._ZN76_$LT$zb*d4b78ccc3c10732cE* .text._ZN77_$LT$as*988a49d2497baae6E*
.text._ZN77_$LT$si*0d035c1f2a1d82b5E* .text._ZN77_$LT$zv*1faf1dbc89a38b7dE* .text._ZN78_$LT$si*570d5e153c211d03E*
.text._ZN79_$LT$al*6d34c12d68cefa0bE* .text._ZN79_$LT$al*e5c615752f33a8caE* .text._ZN79_$LT$as*690f03dcb8416c7eE*
.text._ZN79_$LT$as*a88e24ddbaa4e3ffE* .text._ZN79_$LT$ha*6f7896823cbed2bbE* .text._ZN79_$LT$st*830127e7f025522bE*
.text._ZN79_$LT$to*43a33dd4fc959742E* .text._ZN79_$LT$to*c6d357503c81b2b0E* .text._ZN79_$LT$x1*be5745c1f39ef42dE*
.text._ZN7calloop3*8b945930d96973daE* .text._ZN7calloop3*b322d6f6dd2339c5E* .text._ZN7calloop4*254affdd39b6b628E*
.text._ZN7calloop4*b9e80a6c9a698f7fE* .text._ZN7calloop7*85894a01b8ddcff3E* .text._ZN7calloop7*f4ad0349dc67da06E*
.text._ZN7fontdue4*1b76841c09001487E* .text._ZN7fontdue4*4b33cc5955d5f20bE* .text._ZN7fontdue4*613dd75bbc2cbfd8E*
.text._ZN7parking5*7f83865be2c668a5E* .text._ZN7parking5*ce551a7220398e4cE* .text._ZN7parking6*2b46958895ee7c03E*
.text._ZN7polling5*a9b743358b8d649aE* .text._ZN7polling5*d5a7c6190621f031E* .text._ZN7polling6*06f2ac3b086fe13cE*
.text._ZN7polling6*30a7631bd3f9f254E* .text._ZN80_$LT$zb*7a318ac19d62fa59E* .text._ZN81_$LT$st*58760d588bff8693E*
.text._ZN82_$LT$ha*d18af55d4568fe6aE* .text._ZN82_$LT$si*74969641b27ba189E* .text._ZN82_$LT$si*ef5b1b89b88d40ccE*
.text._ZN82_$LT$st*7056f57e682bdad5E* .text._ZN83_$LT$as*75545491627eae9eE* .text._ZN83_$LT$as*d466e7689e62d19aE*
.text._ZN83_$LT$un*4ae96fd9e7a923deE* .text._ZN83_$LT$un*51a42b825d2f327fE* .text._ZN83_$LT$zv*18bff49aadf97d0eE*
.text._ZN83_$LT$zv*e28d8577d9a37e1bE* .text._ZN84_$LT$as*6fa32e1cf1398e05E* .text._ZN84_$LT$zb*7854a855bf102a8cE*
.text._ZN84_$LT$zb*7bcd96452a5580d3E* .text._ZN84_$LT$zv*3848467d25e826bfE* .text._ZN85_$LT$al*b2029b8c5b157cc3E*
.text._ZN85_$LT$zb*939ec50f8b8216edE* .text._ZN85_$LT$zb*ed8567766c92836cE* .text._ZN86_$LT$al*1d5d876883e6abb2E*
.text._ZN86_$LT$al*30a7462a61f95155E* .text._ZN86_$LT$al*3a8dee5b82d625a4E* .text._ZN86_$LT$al*422fc769ae8302f7E*
.text._ZN86_$LT$al*52796ef582dd4502E* .text._ZN86_$LT$al*689ced0ec15a5b5fE* .text._ZN86_$LT$al*95b2b48f8fe720ecE*
.text._ZN86_$LT$al*a2e3f43baa780eedE* .text._ZN86_$LT$al*c707e14d5b7804bfE* .text._ZN86_$LT$al*e1a6eb3e88016c0cE*
.text._ZN86_$LT$al*f74ba156bf550c4eE* .text._ZN86_$LT$fu*bafc5e142508204bE* .text._ZN86_$LT$si*22080e8b1ab72912E*
.text._ZN86_$LT$si*26aafa7a796c4312E* .text._ZN86_$LT$si*360172ab89343bc5E* .text._ZN86_$LT$si*4288065e5641b12dE*
.text._ZN86_$LT$si*5854bc56c682bdd3E* .text._ZN86_$LT$si*66b466077ec6408eE* .text._ZN86_$LT$si*6b397ade4cc952c7E*
.text._ZN86_$LT$si*6f64cd51ddc0fe73E* .text._ZN86_$LT$si*756e61c5148c37fbE* .text._ZN86_$LT$si*758b6b6190899ab0E*
.text._ZN86_$LT$si*8f1ffec6a170b5cdE* .text._ZN86_$LT$si*986604a4573d1091E* .text._ZN86_$LT$si*bbfab250feb972dfE*
.text._ZN86_$LT$si*c7037627e0964418E* .text._ZN86_$LT$si*d4842004ce1151b2E* .text._ZN86_$LT$si*d659126c6d0233dfE*
.text._ZN86_$LT$si*dcc92711b1ee8389E* .text._ZN86_$LT$si*dd2faaca98f77fd7E* .text._ZN86_$LT$si*ecfd96b8cf11ef7fE*
.text._ZN86_$LT$si*ffae481ef79c541eE* .text._ZN86_$LT$ti*6fa4cb0a89b586e0E* .text._ZN86_$LT$ti*d60784857aab34d1E*
.text._ZN87_$LT$T$*4322ec3ffec61b20E* .text._ZN87_$LT$T$*43eaa507250db680E* .text._ZN87_$LT$T$*9fc55d7379c7b029E*
.text._ZN87_$LT$T$*f1fb63448bc4dbb1E* .text._ZN88_$LT$fu*8904ceddd0a14152E* .text._ZN88_$LT$or*ae1aaed1fee8fe4fE*
.text._ZN89_$LT$zb*00e4f5cce555fec9E* .text._ZN89_$LT$zb*0d9c17af9ccddeffE* .text._ZN8async_io*05559d37f8d8657eE*
.text._ZN8async_io*8a06b13e802cc298E* .text._ZN8async_io*8c7d68a3e4de7c3eE* .text._ZN8async_io*9a31eafc5f8d8fcdE*
.text._ZN8async_io*a45c95fb027d8340E* .text._ZN8async_io*b9a5e3394cb7e0daE* .text._ZN8async_io*cad76fe4f1006860E*
.text._ZN8blocking*2c7d361e2a4cf5c9E* .text._ZN8blocking*43c0cfd4b7d831caE* .text._ZN8blocking*4aef5eba34a1cb33E*
.text._ZN8blocking*da33bb1002b17d8dE* .text._ZN8foldhash*378fa55954d6c123E* .text._ZN8foldhash*c1fda9069c058054E*
.text._ZN8indexmap*181f7cb7098dc9ccE* .text._ZN8indexmap*321189ff69edfac4E* .text._ZN8indexmap*5454e2c6955fef65E*
.text._ZN8indexmap*7c5b9ff1cf23c8f6E* .text._ZN8indexmap*7dfaec881b0d1f70E* .text._ZN8indexmap*87a10903aa9fa87dE*
.text._ZN8indexmap*8fd326b750a7b384E* .text._ZN8indexmap*ab085076a1d215bcE* .text._ZN8indexmap*db219c5ffa93905eE*
.text._ZN8indexmap*f0968db4f030bb23E* .text._ZN8simdutf8*00adcf618a73fc98E* .text._ZN8simdutf8*f1bab23026241934E*
.text._ZN8zvariant*1607d965da6a92b4E* .text._ZN8zvariant*16c966ac6c452fd5E* .text._ZN8zvariant*170e4f96a53b5d03E*
.text._ZN8zvariant*17654c158984cf14E* .text._ZN8zvariant*1ef1507373f79884E* .text._ZN8zvariant*281660ba67a58698E*
.text._ZN8zvariant*316d0a5dc2ba6d0fE* .text._ZN8zvariant*39bacaab9d046997E* .text._ZN8zvariant*3aba831039c53886E*
.text._ZN8zvariant*48b8f47a7d3e7ab8E* .text._ZN8zvariant*48d2aa1ef5c9d43fE* .text._ZN8zvariant*5014e3a1e7acf50fE*
.text._ZN8zvariant*76c303fc95eff980E* .text._ZN8zvariant*793441083f9fdb03E* .text._ZN8zvariant*797797ac2b33a895E*
.text._ZN8zvariant*79a9c72fe87e6e6cE* .text._ZN8zvariant*86c79ec75ffae246E* .text._ZN8zvariant*8c10d9a8bac28e6aE*
.text._ZN8zvariant*95393780d4970ca1E* .text._ZN8zvariant*9dd413d2f527bb6cE* .text._ZN8zvariant*a12028a185b46af6E*
.text._ZN8zvariant*a3a599fb4088483eE* .text._ZN8zvariant*abcb7a2f04eebfb6E* .text._ZN8zvariant*b3212b34333683c9E*
.text._ZN8zvariant*b48a15e52d69eaf3E* .text._ZN8zvariant*b5a847bddc684857E* .text._ZN8zvariant*b5e44a95c1cd0b14E*
.text._ZN8zvariant*bedb98b02d1f694eE* .text._ZN8zvariant*c7b44b2e9e659c46E* .text._ZN8zvariant*c7bab854c511cb55E*
.text._ZN8zvariant*ca53f4d25cdf7f1bE* .text._ZN8zvariant*cb58991a5bc1faa0E* .text._ZN8zvariant*d2eb6bf5c11b34e5E*
.text._ZN8zvariant*d62c589f592436eaE* .text._ZN8zvariant*d9e228c657277009E* .text._ZN8zvariant*da515f3a5b3aa964E*
.text._ZN8zvariant*dbfa4e59a68c8e87E* .text._ZN8zvariant*e9631188291d52e1E* .text._ZN8zvariant*edcaaa1c3a7e4f0dE*
.text._ZN8zvariant*feeb9da57cef4d4bE* .text._ZN90_$LT$co*0900a9692e7d8bfcE* .text._ZN90_$LT$co*2111c69b9665dd0bE*
.text._ZN91_$LT$tr*31537332fce2b295E* .text._ZN91_$LT$tr*b72233a3c79a1c94E* .text._ZN92_$LT$or*63e3c7b43f32ae0cE*
.text._ZN92_$LT$or*f3b19b970c420340E* .text._ZN92_$LT$zv*2bb009989305113cE* .text._ZN93_$LT$ca*c9025106e70e4a13E*
.text._ZN93_$LT$co*06b2121894e0d08aE* .text._ZN93_$LT$co*1c1cabc3adf0b66dE* .text._ZN93_$LT$pu*aa0de558d9eca36eE*
.text._ZN93_$LT$ti*1d8e4198144c136cE* .text._ZN93_$LT$ti*a297878cef3721a1E* .text._ZN93_$LT$zb*62cd62f11c8c5f9aE*
.text._ZN93_$LT$zc*a994891f14eab6d5E* .text._ZN93_$LT$zv*4fd607dc62932a92E* .text._ZN93_$LT$zv*d7f999893460a0fbE*
.text._ZN94_$LT$st*014865479a39a6a4E* .text._ZN95_$LT$al*01785af6d62192dbE* .text._ZN95_$LT$al*349deb6b05c25639E*
.text._ZN95_$LT$al*4696fba82693ff7fE* .text._ZN95_$LT$al*6917212f6850f0feE* .text._ZN95_$LT$or*e7084163ef3c8702E*
.text._ZN95_$LT$st*413c12f82ca81753E* .text._ZN95_$LT$x1*176460d58338ed88E* .text._ZN96_$LT$ti*7eca92b266d7d55dE*
.text._ZN96_$LT$ti*a7888dc04c9d4c34E* .text._ZN96_$LT$zv*0ff65c31b91b84cbE* .text._ZN96_$LT$zv*bc34c8d3fb81d737E*
.text._ZN97_$LT$ti*12b42915ba431e4fE* .text._ZN97_$LT$ti*ecea4a03c33411b0E* .text._ZN98_$LT$fu*0276aa9e36cd1cc1E*
.text._ZN98_$LT$fu*645330945c33aef1E* .text._ZN98_$LT$x1*3448da18eb7b597cE* .text._ZN98_$LT$x1*3b959b39038744d0E*
.text._ZN98_$LT$x1*628ac492f9ccd5c0E* .text._ZN98_$LT$x1*ba2adc2924ac2098E* .text._ZN98_$LT$x1*cb7473dd078b3421E*
.text._ZN98_$LT$x1*cbd533a339444e2dE* .text._ZN99_$LT$al*8315da4d2e3ee732E* .text._ZN99_$LT$cl*c200ba9a8d4b0282E*
.text._ZN99_$LT$ti*09821e7c1baa875fE* .text._ZN99_$LT$ti*14da2423928357dfE* .text._ZN99_$LT$ti*3fade6960374f919E*
.text._ZN99_$LT$ti*53660ed7a319714fE* .text._ZN99_$LT$zb*c254647d7415c6bcE* .text._ZN9getrando*dada2ac1b7bb0c1eE*
.text._ZN9hashbrow*083b2a2e2ea661a5E* .text._ZN9hashbrow*0995105817629f92E* .text._ZN9hashbrow*0af78caf1eaf17b9E*
.text._ZN9hashbrow*0cfec8808bd3bdcbE* .text._ZN9hashbrow*1627a7ad89501a39E* .text._ZN9hashbrow*17a332d1525242f3E*
.text._ZN9hashbrow*1cf45d7e21734ee9E* .text._ZN9hashbrow*1f27642581256c4aE* .text._ZN9hashbrow*224cb7c80019baebE*
.text._ZN9hashbrow*2e81bda7e37b2f1dE* .text._ZN9hashbrow*316a1941552db689E* .text._ZN9hashbrow*34a7b5e0f2e4f40fE*
.text._ZN9hashbrow*35ada793c046d371E* .text._ZN9hashbrow*3aacdc46f049a0fcE* .text._ZN9hashbrow*3df616e077b86b43E*
.text._ZN9hashbrow*3f829d9aa6be0d68E* .text._ZN9hashbrow*456ed21d57556a70E* .text._ZN9hashbrow*46e2600e6edf8493E*
.text._ZN9hashbrow*47ec3c82f941e09cE* .text._ZN9hashbrow*483d99fba9b86a75E* .text._ZN9hashbrow*4faa15b7fe33184aE*
.text._ZN9hashbrow*56b23ce3f8ad7110E* .text._ZN9hashbrow*5792f78402dbfdbdE* .text._ZN9hashbrow*5a217b4d1785c171E*
.text._ZN9hashbrow*619e21ebfe4a4e5fE* .text._ZN9hashbrow*6335613642e29d23E* .text._ZN9hashbrow*72872aa8457853cbE*
.text._ZN9hashbrow*7a331264311705d8E* .text._ZN9hashbrow*7c5dba93b938b4afE* .text._ZN9hashbrow*917a5f83b5ca920cE*
.text._ZN9hashbrow*91e40feb56ef38beE* .text._ZN9hashbrow*9e1e3c7ec645b14bE* .text._ZN9hashbrow*a2e8df0f035ec0a6E*
.text._ZN9hashbrow*b1f698cf3a17f435E* .text._ZN9hashbrow*b79bda8df851c905E* .text._ZN9hashbrow*b9ed4c32fbae02fdE*
.text._ZN9hashbrow*bb505403b9d3852eE* .text._ZN9hashbrow*bdc809a749d4a616E* .text._ZN9hashbrow*be063319ec0015c3E*
.text._ZN9hashbrow*c58413d804cd3caeE* .text._ZN9hashbrow*c7ab0929175c0fa1E* .text._ZN9hashbrow*c847f03b2bdedec9E*
.text._ZN9hashbrow*ca94b940179aae7cE* .text._ZN9hashbrow*db85c2cc0821210bE* .text._ZN9hashbrow*ddd9576362732885E*
.text._ZN9hashbrow*df58781669de1958E* .text._ZN9hashbrow*e3481721e91b333fE* .text._ZN9hashbrow*e5727ade1c9ef91fE*
.text._ZN9hashbrow*eafdfb74e0404d34E* .text._ZN9hashbrow*f24a9969fea8621dE* .text._ZN9hashbrow*f3abd07ec0d44c10E*
.text._ZN9hashbrow*f4daf6101a66e175E* .text._ZN9hashbrow*f6b74dff453dd51cE* .text._ZN9hashbrow*f89a477912045cfcE*
.text._ZN9hashbrow*f8a5b99a01a720a2E* .text._ZN9once_cel*018ee21b53a802a2E* .text._ZN9once_cel*05d7234f4faa96b7E*
.text._ZN9once_cel*15dccec9059531f3E* .text._ZN9once_cel*1d218f685e9b74b3E* .text._ZN9once_cel*2a3eceaf7b64e53fE*
.text._ZN9once_cel*2a4ff49afe29d6d8E* .text._ZN9once_cel*2b0e2c2cf8453323E* .text._ZN9once_cel*491bfb3c3f6bbf73E*
.text._ZN9once_cel*51de0c4276c3addbE* .text._ZN9once_cel*5d748497b4ce4087E* .text._ZN9once_cel*6b08d5c262e523bdE*
.text._ZN9once_cel*c4e9ea55283f31f4E* .text._ZN9once_cel*c61d6232ed88f115E* .text._ZN9once_cel*e449adfeb0d95cffE*
.text._ZN9once_cel*e8577a407501b86aE* .text._ZN9once_cel*e9083fcee185cee9E* .text._ZN9once_cel*ec7e461916664bfbE*
.text._ZN9tiny_ski*0101170af68caafdE* .text._ZN9tiny_ski*0756993da1ef9d1dE* .text._ZN9tiny_ski*0b0acd6792842f4dE*
.text._ZN9tiny_ski*181c01e32b0ae6e2E* .text._ZN9tiny_ski*198e66bbc3cc8cf9E* .text._ZN9tiny_ski*1c96ae9282adf5d6E*
.text._ZN9tiny_ski*22cc83e304265a09E* .text._ZN9tiny_ski*27c8caa471d152bcE* .text._ZN9tiny_ski*289585c56c488766E*
.text._ZN9tiny_ski*28c9d644b0f8d7afE* .text._ZN9tiny_ski*37505c56f5016331E* .text._ZN9tiny_ski*3a308d9d2782fe00E*
.text._ZN9tiny_ski*3c44835f1c83144bE* .text._ZN9tiny_ski*435825fc49899ad6E* .text._ZN9tiny_ski*4a20d9d7580d2dc8E*
.text._ZN9tiny_ski*57a4c38dca54d6feE* .text._ZN9tiny_ski*5e153277a1fb534fE* .text._ZN9tiny_ski*66797564a986d0b8E*
.text._ZN9tiny_ski*686486c5535283aaE* .text._ZN9tiny_ski*6a54ef63ec02de1dE* .text._ZN9tiny_ski*79f09bc0d242401dE*
.text._ZN9tiny_ski*7c04bacdfb1adba5E* .text._ZN9tiny_ski*85dce5c2cb753f7cE* .text._ZN9tiny_ski*8e71a6558c854587E*
.text._ZN9tiny_ski*910466a01a5a2b49E* .text._ZN9tiny_ski*9b696991f088dffdE* .text._ZN9tiny_ski*9c26b67ac8dedcc9E*
.text._ZN9tiny_ski*9e23f4b458f3a10cE* .text._ZN9tiny_ski*a3f22d9ee3af392aE* .text._ZN9tiny_ski*b458b16b974ab4faE*
.text._ZN9tiny_ski*b79d00642a984facE* .text._ZN9tiny_ski*c08c70ddf786a9b9E* .text._ZN9tiny_ski*cc29886d444ad5a3E*
.text._ZN9tiny_ski*d5f16f86b7e66265E* .text._ZN9tiny_ski*da4bba51da23521cE* .text._ZN9tiny_ski*e21ba1c16850e54eE*
.text._ZN9tiny_xli*b3b37162d5091c97E* .text._ZN9tiny_xli*c1e863d56b5de120E* .text._ZN9tiny_xli*d9fd00c059988c43E*
.text._ZN9tiny_xli*f965fea482cbd6deE* .text._ZN9toml_edi*0562cc5de4e1e521E* .text._ZN9toml_edi*0d556cbe191c5fdbE*
.text._ZN9toml_edi*0e1b193fc38144e5E* .text._ZN9toml_edi*162eb7cd4fc3050dE* .text._ZN9toml_edi*1bb2efc336aa2462E*
.text._ZN9toml_edi*1cefb5bf960fd349E* .text._ZN9toml_edi*21b865f228a97ff6E* .text._ZN9toml_edi*2213e66ee6138387E*
.text._ZN9toml_edi*4d6a6412507f32f3E* .text._ZN9toml_edi*5ebf69a409949a69E* .text._ZN9toml_edi*73c178ecba7efcc1E*
.text._ZN9toml_edi*7860770fc5d6a26eE* .text._ZN9toml_edi*7d5e50bd070ad636E* .text._ZN9toml_edi*7fc2ad8650c0559dE*
.text._ZN9toml_edi*8338eaf84cda2ad9E* .text._ZN9toml_edi*90873b88ccef8f74E* .text._ZN9toml_edi*a6cd57958a150ef3E*
.text._ZN9toml_edi*bcadf673f2b43995E* .text._ZN9toml_edi*c260e0a1b9be6f3fE* .text._ZN9toml_edi*cdbe8780fdaf84f9E*
.text._ZN9toml_edi*e09e5d39715c0572E* .text._ZN9toml_edi*f23f4200b9adb731E* .text._ZN9zcheapst*05d33099275993a9E*
.text._ZN9zcheapst*ecac20f4414164faE*
) } .text.namesakes : { *(.text._R*
.text._ZN100_$LT$$RF$mut$u20$zvariant..dbus..ser..Serializer$LT$W$GT$$u20$as$u20$serde_core..ser..Serializer$GT$12serialize_u817h*
.text._ZN100_$LT$$RF$mut$u20$zvariant..dbus..ser..Serializer$LT$W$GT$$u20$as$u20$serde_core..ser..Serializer$GT$13serialize_seq17h*
.text._ZN100_$LT$$RF$mut$u20$zvariant..dbus..ser..Serializer$LT$W$GT$$u20$as$u20$serde_core..ser..Serializer$GT$13serialize_str17h*
.text._ZN100_$LT$$RF$mut$u20$zvariant..dbus..ser..Serializer$LT$W$GT$$u20$as$u20$serde_core..ser..Serializer$GT$13serialize_u3217h*
.text._ZN100_$LT$$RF$mut$u20$zvariant..dbus..ser..Serializer$LT$W$GT$$u20$as$u20$serde_core..ser..Serializer$GT$16serialize_struct17h*
.text._ZN101_$LT$async_executor..AsyncCallOnDrop$LT$Fut$C$Cleanup$GT$$u20$as$u20$core..future..future..Future$GT$4poll17h*
.text._ZN101_$LT$zvariant..dbus..ser..StructSeqSerializer$LT$W$GT$$u20$as$u20$serde_core..ser..SerializeTuple$GT$17serialize_element17h*
.text._ZN101_$LT$zvariant..dbus..ser..StructSeqSerializer$LT$W$GT$$u20$as$u20$serde_core..ser..SerializeTuple$GT$3end17h*
.text._ZN102_$LT$$RF$mut$u20$zvariant..dbus..de..Deserializer$LT$F$GT$$u20$as$u20$serde_core..de..Deserializer$GT$14deserialize_u817h*
.text._ZN102_$LT$$RF$mut$u20$zvariant..dbus..de..Deserializer$LT$F$GT$$u20$as$u20$serde_core..de..Deserializer$GT$15deserialize_seq17h*
.text._ZN102_$LT$$RF$mut$u20$zvariant..dbus..de..Deserializer$LT$F$GT$$u20$as$u20$serde_core..de..Deserializer$GT$15deserialize_str17h*
.text._ZN102_$LT$$RF$mut$u20$zvariant..dbus..de..Deserializer$LT$F$GT$$u20$as$u20$serde_core..de..Deserializer$GT$15deserialize_u3217h*
.text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN102_$LT$rustix..net..send_recv..msg..AncillaryDrain$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h*
.text._ZN102_$LT$rustix..net..send_recv..msg..AncillaryDrain$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN102_$LT$zbus..connection..handshake..client..Client$u20$as$u20$zbus..connection..handshake..Handshake$GT$7perform28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN102_$LT$zbus..connection..handshake..client..Client$u20$as$u20$zbus..connection..handshake..Handshake$GT$7perform28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN102_$LT$zbus_names..bus_name..BusName$u20$as$u20$core..convert..TryFrom$LT$zvariant..value..Value$GT$$GT$8try_from17h*
.text._ZN102_$LT$zvariant..dbus..ser..StructSeqSerializer$LT$W$GT$$u20$as$u20$serde_core..ser..SerializeStruct$GT$15serialize_field17h*
.text._ZN102_$LT$zvariant..dbus..ser..StructSeqSerializer$LT$W$GT$$u20$as$u20$serde_core..ser..SerializeStruct$GT$3end17h*
.text._ZN104_$LT$pulseaudio..protocol..serde..props..Props$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN104_$LT$toml_parser..parser..event..RecursionGuard$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$10simple_key17h*
.text._ZN104_$LT$toml_parser..parser..event..RecursionGuard$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$14std_table_open17h*
.text._ZN104_$LT$toml_parser..parser..event..RecursionGuard$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$15std_table_close17h*
.text._ZN104_$LT$zbus_names..bus_name..BusName$u20$as$u20$core..convert..TryFrom$LT$zcheapstr..str..CheapStr$GT$$GT$8try_from17h*
.text._ZN105_$LT$pulseaudio..protocol..serde..props..Props$u20$as$u20$pulseaudio..protocol..serde..TagStructWrite$GT$5write17h*
.text._ZN105_$LT$x11rb_protocol..protocol..xproto..InternAtomReply$u20$as$u20$x11rb_protocol..x11_utils..TryParse$GT$9try_parse17h*
.text._ZN106_$LT$core..iter..adapters..GenericShunt$LT$I$C$R$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN106_$LT$core..iter..adapters..GenericShunt$LT$I$C$R$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$8try_fold17h*
.text._ZN106_$LT$x11rb_protocol..protocol..xproto..GetGeometryReply$u20$as$u20$x11rb_protocol..x11_utils..TryParse$GT$9try_parse17h*
.text._ZN106_$LT$x11rb_protocol..protocol..xproto..GetPropertyReply$u20$as$u20$x11rb_protocol..x11_utils..TryParse$GT$9try_parse17h*
.text._ZN106_$LT$zbus..connection..pending_method_calls..PendingMethodCall$u20$as$u20$core..future..future..Future$GT$4poll17h*
.text._ZN107_$LT$x11rb_protocol..protocol..xproto..GetPropertyRequest$u20$as$u20$x11rb_protocol..x11_utils..Request$GT$9serialize17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$10simple_key17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$10whitespace17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$11key_val_sep17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$14std_table_open17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$15std_table_close17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$6scalar17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$7comment17h*
.text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$7newline17h*
.text._ZN109_$LT$annotate_snippets..snippet..Message$u20$as$u20$annotate_snippets..renderer..graphics..MessageOrTitle$GT$14allows_styling17h*
.text._ZN109_$LT$pulseaudio..protocol..command..auth..AuthReply$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN109_$LT$x11rb_protocol..protocol..xproto..QueryExtensionReply$u20$as$u20$x11rb_protocol..x11_utils..TryParse$GT$9try_parse17h*
.text._ZN10async_task3raw10drop_waker17h*
.text._ZN10async_task3raw11wake_by_ref17h*
.text._ZN10async_task3raw28RawTask$LT$F$C$T$C$S$C$M$GT$3run17h*
.text._ZN10async_task3raw4wake17h*
.text._ZN10async_task3raw7destroy17h*
.text._ZN10async_task3raw8schedule17h*
.text._ZN10async_task4task12set_canceled17h*
.text._ZN10async_task4task12set_detached17h*
.text._ZN10async_task6header6Header10drop_waker17h*
.text._ZN10async_task6header6Header11clone_waker17h*
.text._ZN10async_task6header6Header8register17h*
.text._ZN10enumflags210impl_serde87_$LT$impl$u20$serde_core..de..Deserialize$u20$for$u20$enumflags2..BitFlags$LT$T$GT$$GT$11deserialize17h*
.text._ZN10env_filter6filter6Filter7enabled17h*
.text._ZN10env_logger6logger3Var3get17h*
.text._ZN10libloading2os4unix7Library4open17h*
.text._ZN10libloading2os4unix7Library8get_impl17h*
.text._ZN10libloading4util19cstr_cow_from_bytes17h*
.text._ZN10pulseaudio8protocol15read_descriptor17h*
.text._ZN10pulseaudio8protocol16write_descriptor17h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader10expect_tag17h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader11read_string17h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader14read_arbitrary17h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader7read_u817h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader8read_i6417h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader8read_tag17h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader8read_u3217h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader9read_bool17h*
.text._ZN10pulseaudio8protocol5serde15TagStructReader9read_usec17h*
.text._ZN10pulseaudio8protocol5serde15TagStructWriter12write_string17h*
.text._ZN10pulseaudio8protocol5serde15TagStructWriter9write_u3217h*
.text._ZN10pulseaudio8protocol5serde5props5Props3set17h*
.text._ZN10softbuffer20Surface$LT$D$C$W$GT$10buffer_mut17h*
.text._ZN10softbuffer8backends3x1110ShmSegment3new17h*
.text._ZN10softbuffer8backends3x119ShmBuffer11finish_wait17h*
.text._ZN10sys_locale11get_locales17h*
.text._ZN10ttf_parser3ggg12layout_table11LayoutTable5parse17h*
.text._ZN10ttf_parser4Face5parse17h*
.text._ZN10ttf_parser6tables4cmap7format49Subtable411glyph_index17h*
.text._ZN10ttf_parser6tables4cmap7format49Subtable45parse17h*
.text._ZN10ttf_parser6tables4cmap9Subtables3get17h*
.text._ZN10ttf_parser6tables4gdef5Table5parse17h*
.text._ZN10ttf_parser6tables4glyf12outline_impl17h*
.text._ZN10ttf_parser6tables4glyf18resolve_coords_len17h*
.text._ZN10zbus_names11unique_name14validate_bytes17h*
.text._ZN10zbus_names14interface_name14validate_bytes17h*
.text._ZN10zbus_names8bus_name7BusName8to_owned17h*
.text._ZN110_$LT$zbus_names..bus_name..BusName$u20$as$u20$core..convert..From$LT$$RF$zbus_names..bus_name..BusName$GT$$GT$4from17h*
.text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..spec_from_iter_nested..SpecFromIterNested$LT$T$C$I$GT$$GT$9from_iter17h*
.text._ZN111_$LT$pulseaudio..protocol..command..auth..AuthParams$u20$as$u20$pulseaudio..protocol..serde..TagStructWrite$GT$5write17h*
.text._ZN112_$LT$simon..toolkit..layout..boxes..BoxLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$6places17h*
.text._ZN112_$LT$simon..toolkit..layout..boxes..BoxLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$9preferred17h*
.text._ZN112_$LT$simon..toolkit..layout..flow..FlowLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$6places17h*
.text._ZN112_$LT$simon..toolkit..layout..flow..FlowLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$9preferred17h*
.text._ZN112_$LT$simon..toolkit..layout..grid..GridLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$6places17h*
.text._ZN112_$LT$simon..toolkit..layout..grid..GridLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$9preferred17h*
.text._ZN114_$LT$pulseaudio..protocol..serde..volume..ChannelVolume$u20$as$u20$pulseaudio..protocol..serde..TagStructWrite$GT$5write17h*
.text._ZN114_$LT$x11rb_protocol..protocol..xproto..GetWindowAttributesReply$u20$as$u20$x11rb_protocol..x11_utils..TryParse$GT$9try_parse17h*
.text._ZN115_$LT$core..iter..adapters..filter_map..FilterMap$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN115_$LT$pulseaudio..protocol..serde..channel_map..ChannelMap$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN115_$LT$pulseaudio..protocol..serde..format_info..FormatInfo$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN115_$LT$pulseaudio..protocol..serde..sample_spec..SampleSpec$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN116_$LT$core..iter..adapters..flatten..FlattenCompat$LT$I$C$U$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN116_$LT$pulseaudio..protocol..command..stream_events..Request$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN116_$LT$pulseaudio..protocol..serde..channel_map..ChannelMap$u20$as$u20$pulseaudio..protocol..serde..TagStructWrite$GT$5write17h*
.text._ZN116_$LT$pulseaudio..protocol..serde..sample_spec..SampleSpec$u20$as$u20$pulseaudio..protocol..serde..TagStructWrite$GT$5write17h*
.text._ZN116_$LT$simon..toolkit..layout..border..BorderLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$6places17h*
.text._ZN116_$LT$unicode_normalization..recompose..Recompositions$LT$I$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN117_$LT$pulseaudio..protocol..serde..stream..CorkStreamParams$u20$as$u20$pulseaudio..protocol..serde..TagStructWrite$GT$5write17h*
.text._ZN117_$LT$softbuffer..backends..x11..BufferImpl$LT$D$C$W$GT$$u20$as$u20$softbuffer..backend_interface..BufferInterface$GT$19present_with_damage17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$10simple_key17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$10whitespace17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$11key_val_sep17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$14std_table_open17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$15std_table_close17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$6scalar17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$7comment17h*
.text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Event$GT$$u20$as$u20$toml_parser..parser..event..EventReceiver$GT$7newline17h*
.text._ZN118_$LT$pulseaudio..protocol..command..stream_events..Underflow$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN118_$LT$simon..toolkit..layout..overlay..OverlayLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$6places17h*
.text._ZN118_$LT$simon..toolkit..layout..overlay..OverlayLayout$u20$as$u20$simon..toolkit..layout..LayoutManager$LT$Action$GT$$GT$9preferred17h*
.text._ZN118_$LT$zvariant..object_path..ObjectPath$u20$as$u20$core..convert..From$LT$$RF$zvariant..object_path..ObjectPath$GT$$GT$4from17h*
.text._ZN11core_detect5cache21detect_and_initialize17h*
.text._ZN11encoding_rs5utf_816utf8_valid_up_to17h*
.text._ZN11encoding_rs8Encoding27decode_without_bom_handling17h*
.text._ZN11gethostname11gethostname17h*
.text._ZN11toml_parser5lexer14lex_ascii_char17h*
.text._ZN11toml_parser5lexer14lex_whitespace17h*
.text._ZN11toml_parser6parser8document10on_comment17h*
.text._ZN11toml_parser6parser8document12opt_dot_keys17h*
.text._ZN11toml_parser6parser8document17on_expression_key17h*
.text._ZN11toml_parser6parser8document18ws_comment_newline17h*
.text._ZN11toml_parser6parser8document25on_expression_key_val_sep17h*
.text._ZN11toml_parser6parser8document9on_scalar17h*
.text._ZN11toml_parser6source6Source11get_raw_str17h*
.text._ZN11toml_parser7decoder6scalar22ensure_no_leading_zero17h*
.text._ZN11toml_parser7decoder6scalar23decode_float_or_integer17h*
.text._ZN11toml_parser7decoder6scalar35decode_datetime_or_float_or_integer17h*
.text._ZN11toml_parser7decoder6string15basic_unescaped17h*
.text._ZN11toml_parser7decoder6string19decode_basic_string17h*
.text._ZN121_$LT$clap_builder..builder..command..Command$u20$as$u20$core..ops..index..Index$LT$$RF$clap_builder..util..id..Id$GT$$GT$5index17h*
.text._ZN121_$LT$winnow..combinator..impls..Map$LT$F$C$G$C$I$C$O$C$O2$C$E$GT$$u20$as$u20$winnow..parser..Parser$LT$I$C$O2$C$E$GT$$GT$10parse_next17h*
.text._ZN122_$LT$alloc..boxed..Box$LT$dyn$u20$zbus..connection..socket..ReadHalf$GT$$u20$as$u20$zbus..connection..socket..ReadHalf$GT$15receive_message17h*
.text._ZN122_$LT$alloc..boxed..Box$LT$dyn$u20$zbus..connection..socket..ReadHalf$GT$$u20$as$u20$zbus..connection..socket..ReadHalf$GT$15receive_message28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN123_$LT$zvariant_utils..signature..child..Child$u20$as$u20$core..convert..From$LT$zvariant_utils..signature..Signature$GT$$GT$4from17h*
.text._ZN126_$LT$clap_builder..builder..value_parser..BoolValueParser$u20$as$u20$clap_builder..builder..value_parser..TypedValueParser$GT$9parse_ref17h*
.text._ZN12clap_builder4util8flat_map18Entry$LT$K$C$V$GT$9or_insert17h*
.text._ZN12clap_builder4util8flat_map20FlatMap$LT$K$C$V$GT$3get17h*
.text._ZN12clap_builder4util8flat_map20FlatMap$LT$K$C$V$GT$6insert17h*
.text._ZN12clap_builder4util9any_value8AnyValue3new17h*
.text._ZN12clap_builder6parser11arg_matcher10ArgMatcher10add_val_to17h*
.text._ZN12clap_builder6parser11arg_matcher10ArgMatcher21fill_in_global_values17h*
.text._ZN12clap_builder6parser11arg_matcher10ArgMatcher5entry17h*
.text._ZN12clap_builder6parser11arg_matcher10ArgMatcher6remove17h*
.text._ZN12clap_builder6parser11arg_matcher10ArgMatcher7get_mut17h*
.text._ZN12clap_builder6parser11arg_matcher10ArgMatcher8contains17h*
.text._ZN12clap_builder6parser6parser6Parser12add_defaults17h*
.text._ZN12clap_builder6parser6parser6Parser15parse_opt_value17h*
.text._ZN12clap_builder6parser6parser6Parser15push_arg_values17h*
.text._ZN12clap_builder6parser6parser6Parser15resolve_pending17h*
.text._ZN12clap_builder6parser6parser6Parser16get_matches_with17h*
.text._ZN12clap_builder6parser6parser6Parser16start_custom_arg17h*
.text._ZN12clap_builder6parser6parser6Parser19possible_subcommand17h*
.text._ZN12clap_builder6parser6parser6Parser5react17h*
.text._ZN12clap_builder6parser7matches11arg_matches10ArgMatches11try_get_one17h*
.text._ZN12clap_builder6parser7matches11arg_matches10ArgMatches8get_flag17h*
.text._ZN12clap_builder6parser7matches11arg_matches49unwrap_downcast_ref$u7b$$u7b$reify.shim$u7d$$u7d$17h*
.text._ZN12clap_builder6parser7matches11matched_arg10MatchedArg13infer_type_id17h*
.text._ZN12clap_builder6parser7matches11matched_arg10MatchedArg13new_val_group17h*
.text._ZN12clap_builder6parser7matches11matched_arg10MatchedArg14check_explicit17h*
.text._ZN12clap_builder6parser9validator23gather_direct_conflicts17h*
.text._ZN12clap_builder6parser9validator9Conflicts16gather_conflicts17h*
.text._ZN12clap_builder7builder3arg3Arg19get_possible_values17h*
.text._ZN12clap_builder7builder6os_str5OsStr12to_os_string17h*
.text._ZN12clap_builder7builder7command7Command11_build_self17h*
.text._ZN12clap_builder7builder7command7Command14required_graph17h*
.text._ZN12clap_builder7builder7command7Command20try_get_matches_from17h*
.text._ZN12clap_builder7builder7command7Command4find17h*
.text._ZN12clap_builder7builder7command7Command9_do_parse17h*
.text._ZN12clap_builder7mkeymap7MKeyMap3get17h*
.text._ZN12clap_builder7mkeymap7MKeyMap4push17h*
.text._ZN12xkbcommon_dl16xkbcommon_handle17h*
.text._ZN12xkbcommon_dl24xkbcommon_compose_handle17h*
.text._ZN12xkbcommon_dl3x1120xkbcommon_x11_handle17h*
.text._ZN12xkbcommon_dl9XkbCommon4open17h*
.text._ZN130_$LT$clap_builder..builder..value_parser..OsStringValueParser$u20$as$u20$clap_builder..builder..value_parser..TypedValueParser$GT$9parse_ref17h*
.text._ZN132_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$alloc..vec..spec_extend..SpecExtend$LT$$RF$T$C$core..slice..iter..Iter$LT$T$GT$$GT$$GT$11spec_extend17h*
.text._ZN132_$LT$pulseaudio..protocol..command..playback_stream..PlaybackStreamParams$u20$as$u20$pulseaudio..protocol..serde..TagStructWrite$GT$5write17h*
.text._ZN136_$LT$pulseaudio..protocol..command..playback_stream..CreatePlaybackStreamReply$u20$as$u20$pulseaudio..protocol..serde..TagStructRead$GT$4read17h*
.text._ZN137_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..spec_from_iter..SpecFromIter$LT$T$C$alloc..vec..into_iter..IntoIter$LT$T$GT$$GT$$GT$9from_iter17h*
.text._ZN139_$LT$core..cell..RefCell$LT$calloop..sources..DispatcherInner$LT$S$C$F$GT$$GT$$u20$as$u20$calloop..sources..EventDispatcher$LT$Data$GT$$GT$14process_events17h*
.text._ZN139_$LT$core..cell..RefCell$LT$calloop..sources..DispatcherInner$LT$S$C$F$GT$$GT$$u20$as$u20$calloop..sources..EventDispatcher$LT$Data$GT$$GT$8register17h*
.text._ZN13async_channel15Sender$LT$T$GT$8try_send17h*
.text._ZN13fluent_bundle5types11FluentValue11into_string17h*
.text._ZN13fluent_bundle5types11FluentValue5write17h*
.text._ZN13fluent_bundle5types6number12FluentNumber9as_string17h*
.text._ZN13fluent_bundle8resolver10expression111_$LT$impl$u20$fluent_bundle..resolver..WriteValue$u20$for$u20$fluent_syntax..ast..Expression$LT$$RF$str$GT$$GT$5write17h*
.text._ZN13fluent_bundle8resolver17inline_expression117_$LT$impl$u20$fluent_bundle..resolver..WriteValue$u20$for$u20$fluent_syntax..ast..InlineExpression$LT$$RF$str$GT$$GT$5write17h*
.text._ZN13fluent_bundle8resolver7pattern108_$LT$impl$u20$fluent_bundle..resolver..WriteValue$u20$for$u20$fluent_syntax..ast..Pattern$LT$$RF$str$GT$$GT$5write17h*
.text._ZN13fluent_bundle8resource14FluentResource7try_new17h*
.text._ZN13fluent_syntax6parser10expression62_$LT$impl$u20$fluent_syntax..parser..core..Parser$LT$S$GT$$GT$21get_inline_expression17h*
.text._ZN13fluent_syntax6parser4core15Parser$LT$S$GT$13get_placeable17h*
.text._ZN13fluent_syntax6parser4core15Parser$LT$S$GT$14get_attributes17h*
.text._ZN13fluent_syntax6parser4core15Parser$LT$S$GT$14get_identifier17h*
.text._ZN13fluent_syntax6parser4core15Parser$LT$S$GT$24get_identifier_unchecked17h*
.text._ZN13fluent_syntax6parser6helper62_$LT$impl$u20$fluent_syntax..parser..core..Parser$LT$S$GT$$GT$10skip_blank17h*
.text._ZN13fluent_syntax6parser6helper62_$LT$impl$u20$fluent_syntax..parser..core..Parser$LT$S$GT$$GT$16skip_blank_block17h*
.text._ZN13fluent_syntax6parser6helper62_$LT$impl$u20$fluent_syntax..parser..core..Parser$LT$S$GT$$GT$8skip_eol17h*
.text._ZN13fluent_syntax6parser7pattern62_$LT$impl$u20$fluent_syntax..parser..core..Parser$LT$S$GT$$GT$11get_pattern17h*
.text._ZN142_$LT$alloc..vec..Vec$LT$T$C$A1$GT$$u20$as$u20$alloc..vec..spec_extend..SpecExtend$LT$T$C$alloc..vec..into_iter..IntoIter$LT$T$C$A2$GT$$GT$$GT$11spec_extend17h*
.text._ZN147_$LT$winit..platform_impl..linux..x11..atoms..Atoms$u20$as$u20$core..ops..index..Index$LT$winit..platform_impl..linux..x11..atoms..AtomName$GT$$GT$5index17h*
.text._ZN14accesskit_unix7adapter7Adapter25update_window_focus_state17h*
.text._ZN14accesskit_unix7context14run_event_loop28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN14accesskit_unix7context23process_adapter_message28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN14async_executor5steal17h*
.text._ZN14async_executor6Runner3new17h*
.text._ZN14async_executor6Runner8runnable28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN14async_executor6Ticker4wake17h*
.text._ZN14async_executor6Ticker5sleep17h*
.text._ZN14async_executor8Executor9state_ptr11alloc_state17h*
.text._ZN14async_executor8Sleepers6remove17h*
.text._ZN14event_listener14Event$LT$T$GT$5inner17h*
.text._ZN14event_listener14Event$LT$T$GT$6listen17h*
.text._ZN14event_listener14Event$LT$T$GT$6notify17h*
.text._ZN14event_listener1_94_$LT$impl$u20$core..ops..drop..Drop$u20$for$u20$event_listener..InnerListener$LT$T$C$B$GT$$GT$4drop12__drop_inner17h*
.text._ZN14event_listener26InnerListener$LT$T$C$B$GT$13poll_internal17h*
.text._ZN14event_listener3sys14Inner$LT$T$GT$6notify17h*
.text._ZN14event_listener3sys14Inner$LT$T$GT$6remove17h*
.text._ZN14event_listener3sys48_$LT$impl$u20$event_listener..Inner$LT$T$GT$$GT$10with_inner17h*
.text._ZN14event_listener3sys48_$LT$impl$u20$event_listener..Inner$LT$T$GT$$GT$8register17h*
.text._ZN14event_listener4Task4wake17h*
.text._ZN14tiny_skia_path12path_builder11PathBuilder15conic_points_to17h*
.text._ZN14tiny_skia_path12path_builder11PathBuilder15reverse_path_to17h*
.text._ZN14tiny_skia_path12path_builder11PathBuilder24inject_move_to_if_needed17h*
.text._ZN14tiny_skia_path12path_builder11PathBuilder8cubic_to17h*
.text._ZN14tiny_skia_path13path_geometry20find_unit_quad_roots17h*
.text._ZN14tiny_skia_path13path_geometry9subdivide17h*
.text._ZN14tiny_skia_path4rect4Rect11from_points17h*
.text._ZN14tiny_skia_path7stroker11PathStroker11pre_join_to17h*
.text._ZN14tiny_skia_path7stroker11PathStroker12cubic_stroke17h*
.text._ZN14tiny_skia_path7stroker11PathStroker13intersect_ray17h*
.text._ZN14tiny_skia_path7stroker11PathStroker14cubic_perp_ray17h*
.text._ZN14tiny_skia_path7stroker11PathStroker14finish_contour17h*
.text._ZN14tiny_skia_path7stroker11PathStroker19stroke_close_enough17h*
.text._ZN14tiny_skia_path7stroker11PathStroker7line_to17h*
.text._ZN14tiny_skia_path7stroker12round_capper17h*
.text._ZN14tiny_skia_path7stroker12round_joiner17h*
.text._ZN14tiny_skia_path7stroker17handle_inner_join17h*
.text._ZN14tiny_skia_path9transform6concat17h*
.text._ZN14tiny_skia_path9transform9Transform10map_points17h*
.text._ZN14x11rb_protocol16resource_manager6parser11parse_query17h*
.text._ZN14x11rb_protocol16resource_manager6parser14next_component17h*
.text._ZN14x11rb_protocol16resource_manager8Database10get_string17h*
.text._ZN14x11rb_protocol16resource_manager8Database16new_from_default17h*
.text._ZN14x11rb_protocol8protocol25get_request_name_internal17h*
.text._ZN14x11rb_protocol8protocol6xproto11CreateGCAux11switch_expr17h*
.text._ZN14x11rb_protocol8protocol6xproto15CreateGCRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto15CreateWindowAux11switch_expr17h*
.text._ZN14x11rb_protocol8protocol6xproto16MapWindowRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto16SendEventRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto17InternAtomRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto18ConfigureWindowAux11switch_expr17h*
.text._ZN14x11rb_protocol8protocol6xproto18GetGeometryRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto18GetPropertyRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto19CreateWindowRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto21ChangePropertyRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto21QueryExtensionRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto22ConfigureWindowRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol6xproto26GetWindowAttributesRequest9serialize17h*
.text._ZN14x11rb_protocol8protocol9ErrorKind20from_wire_error_code17h*
.text._ZN14x11rb_protocol9x11_utils10parse_list17h*
.text._ZN14x11rb_protocol9x11_utils8X11Error9try_parse17h*
.text._ZN14zvariant_utils9signature5parse15parse_signature17h*
.text._ZN14zvariant_utils9signature5parse17h*
.text._ZN14zvariant_utils9signature5parse4many17h*
.text._ZN14zvariant_utils9signature5parse4many28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN14zvariant_utils9signature9Signature10string_len17h*
.text._ZN14zvariant_utils9signature9Signature14contains_maybe17h*
.text._ZN14zvariant_utils9signature9Signature15write_as_string17h*
.text._ZN14zvariant_utils9signature9Signature19to_string_no_parens17h*
.text._ZN14zvariant_utils9signature9Signature9alignment17h*
.text._ZN14zvariant_utils9signature9Signature9to_string17h*
.text._ZN15async_broadcast14Inner$LT$T$GT$11try_recv_at17h*
.text._ZN15async_broadcast14Inner$LT$T$GT$5close17h*
.text._ZN15async_broadcast17Receiver$LT$T$GT$10deactivate17h*
.text._ZN15async_broadcast17Receiver$LT$T$GT$16set_await_active17h*
.text._ZN15async_broadcast25InactiveReceiver$LT$T$GT$12set_capacity17h*
.text._ZN15async_broadcast25InactiveReceiver$LT$T$GT$15activate_cloned17h*
.text._ZN15async_broadcast25InactiveReceiver$LT$T$GT$8capacity17h*
.text._ZN15async_broadcast9broadcast17h*
.text._ZN15wayland_backend3sys6client11WeakBackend7upgrade17h*
.text._ZN164_$LT$core..result..Result$LT$x11rb..cookie..VoidCookie$LT$x11rb..xcb_ffi..XCBConnection$GT$$C$E$GT$$u20$as$u20$winit..platform_impl..linux..x11..CookieResultExt$GT$24expect_then_ignore_error17h*
.text._ZN16concurrent_queue24ConcurrentQueue$LT$T$GT$3len17h*
.text._ZN16concurrent_queue24ConcurrentQueue$LT$T$GT$3pop17h*
.text._ZN16concurrent_queue24ConcurrentQueue$LT$T$GT$4push17h*
.text._ZN187_$LT$zbus..message..header.._..$LT$impl$u20$serde_core..de..Deserialize$u20$for$u20$zbus..message..header..PrimaryHeader$GT$..deserialize..__Visitor$u20$as$u20$serde_core..de..Visitor$GT$9visit_seq17h*
.text._ZN192_$LT$simon..host..command..CommandListener$u20$as$u20$simon..toolkit..listener..ActionListener$LT$simon..host..session..Session$C$alloc..vec..Vec$LT$simon..toolkit..window..Request$GT$$GT$$GT$16action_performed17h*
.text._ZN21unicode_normalization9decompose23Decompositions$LT$I$GT$9push_back17h*
.text._ZN21unicode_normalization9normalize7compose17h*
.text._ZN233_$LT$zbus..connection..socket..split..Split$LT$alloc..boxed..Box$LT$dyn$u20$zbus..connection..socket..ReadHalf$GT$$C$alloc..boxed..Box$LT$dyn$u20$zbus..connection..socket..WriteHalf$GT$$GT$$u20$as$u20$core..convert..From$LT$S$GT$$GT$4from17h*
.text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT$7type_id17h*
.text._ZN3dpi4Size11to_physical17h*
.text._ZN3std11collections4hash3set24HashSet$LT$T$C$S$C$A$GT$8contains17h*
.text._ZN3std2io10read_until17h*
.text._ZN3std2io19default_read_to_end16small_probe_read17h*
.text._ZN3std2io19default_read_to_end17h*
.text._ZN3std2io4Read10read_exact17h*
.text._ZN3std2io5Write9write_all17h*
.text._ZN3std2io5impls71_$LT$impl$u20$std..io..Write$u20$for$u20$alloc..boxed..Box$LT$W$GT$$GT$5flush17h*
.text._ZN3std2io5impls71_$LT$impl$u20$std..io..Write$u20$for$u20$alloc..boxed..Box$LT$W$GT$$GT$9write_all17h*
.text._ZN3std2io6cursor13vec_write_all17h*
.text._ZN3std2io7BufRead10read_until17h*
.text._ZN3std2os4unix3net4addr10SocketAddr13from_pathname17h*
.text._ZN3std2os4unix3net6stream10UnixStream7connect17h*
.text._ZN3std3sys12thread_local6native4lazy20Storage$LT$T$C$D$GT$16get_or_init_slow17h*
.text._ZN3std3sys9backtrace28__rust_begin_short_backtrace17h*
.text._ZN3std4path7PathBuf4push17h*
.text._ZN3std4sync4mpmc15Sender$LT$T$GT$4send17h*
.text._ZN3std4sync4mpmc15Sender$LT$T$GT$8try_send17h*
.text._ZN3std4sync4mpmc17Receiver$LT$T$GT$8try_recv17h*
.text._ZN3std4sync4mpmc4list16Channel$LT$T$GT$10start_recv17h*
.text._ZN3std4sync4mpmc4list16Channel$LT$T$GT$4read17h*
.text._ZN3std4sync4mpmc4list16Channel$LT$T$GT$4recv17h*
.text._ZN3std4sync4mpmc4list16Channel$LT$T$GT$4recv28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN3std4sync4mpmc5array16Channel$LT$T$GT$10start_recv17h*
.text._ZN3std4sync4mpmc5array16Channel$LT$T$GT$4recv17h*
.text._ZN3std4sync4mpmc5array16Channel$LT$T$GT$4recv28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN3std4sync4mpsc17Receiver$LT$T$GT$8try_recv17h*
.text._ZN3std4sync4once4Once15call_once_force28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT$4lock17h*
.text._ZN3std4sync9once_lock17OnceLock$LT$T$GT$10initialize17h*
.text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h*
.text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
.text._ZN44_$LT$T$u20$as$u20$alloc..borrow..ToOwned$GT$8to_owned17h*
.text._ZN49_$LT$log..Level$u20$as$u20$core..fmt..Display$GT$3fmt17h*
.text._ZN4core3fmt5Write9write_fmt17h*
.text._ZN4core3ops8function5FnMut8call_mut17h*
.text._ZN4core3ops8function5impls79_$LT$impl$u20$core..ops..function..FnMut$LT$A$GT$$u20$for$u20$$RF$mut$u20$F$GT$8call_mut17h*
.text._ZN4core3ops8function6FnOnce40call_once$u7b$$u7b$vtable.shim$u7d$$u7d$17h*
.text._ZN4core3ops8function6FnOnce9call_once17h*
.text._ZN4core3ptr100drop_in_place$LT$alloc..vec..Vec$LT$winit..platform_impl..linux..x11..monitor..MonitorHandle$GT$$GT$17h*
.text._ZN4core3ptr100drop_in_place$LT$simon..toolkit..component..button..Control$LT$simon..host..command..Command$GT$$GT$17h*
.text._ZN4core3ptr100drop_in_place$LT$zbus..connection..builder..Builder..target_connect..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr100drop_in_place$LT$zbus..connection..handshake..Authenticated..client..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr101drop_in_place$LT$std..sync..mpsc..Sender$LT$winit..platform_impl..linux..x11..ime..ImeRequest$GT$$GT$17h*
.text._ZN4core3ptr102drop_in_place$LT$alloc..vec..Vec$LT$winit..platform_impl..linux..x11..monitor..VideoModeHandle$GT$$GT$17h*
.text._ZN4core3ptr102drop_in_place$LT$std..sync..poison..mutex..MutexGuard$LT$accesskit_unix..adapter..AdapterState$GT$$GT$17h*
.text._ZN4core3ptr102drop_in_place$LT$zbus..proxy..ProxyInner..subscribe_dest_owner_change..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr103drop_in_place$LT$simon..toolkit..component..picture..Picture..coloured..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr104drop_in_place$LT$$u5b$fluent_syntax..parser..pattern..PatternElementPlaceholders$LT$$RF$str$GT$$u5d$$GT$17h*
.text._ZN4core3ptr106drop_in_place$LT$alloc..vec..Vec$LT$alloc..vec..Vec$LT$clap_builder..util..any_value..AnyValue$GT$$GT$$GT$17h*
.text._ZN4core3ptr107drop_in_place$LT$std..sync..poison..mutex..MutexGuard$LT$smithay_client_toolkit..output..OutputInfo$GT$$GT$17h*
.text._ZN4core3ptr107drop_in_place$LT$zbus..connection..handshake..client..Client..authenticate..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr107drop_in_place$LT$zbus..connection..handshake..common..Common..read_command..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr108drop_in_place$LT$zbus..connection..handshake..common..Common..read_commands..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr108drop_in_place$LT$zbus..connection..handshake..common..Common..write_command..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr108drop_in_place$LT$zbus..connection..socket_reader..SocketReader..read_socket..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr109drop_in_place$LT$zbus..connection..handshake..client..receive_hello_response..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr109drop_in_place$LT$zbus..connection..handshake..common..Common..write_commands..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr110drop_in_place$LT$std..sync..poison..mutex..MutexGuard$LT$dyn$u20$std..io..Write$u2b$core..marker..Send$GT$$GT$17h*
.text._ZN4core3ptr111drop_in_place$LT$alloc..vec..Vec$LT$indexmap..Bucket$LT$toml_edit..key..Key$C$toml_edit..item..Item$GT$$GT$$GT$17h*
.text._ZN4core3ptr112drop_in_place$LT$alloc..collections..btree..map..BTreeMap$LT$u32$C$simon..storage..journals..OpenJournal$GT$$GT$17h*
.text._ZN4core3ptr118drop_in_place$LT$zbus..connection..handshake..client..Client..send_secondary_commands..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr121drop_in_place$LT$async_broadcast..Send$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$$GT$17h*
.text._ZN4core3ptr122drop_in_place$LT$zbus..connection..handshake..client..Client..receive_secondary_responses..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr122drop_in_place$LT$zbus..proxy..builder..Builder$LT$atspi_proxies..bus..BusProxy$GT$..build..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr125drop_in_place$LT$async_broadcast..Receiver$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$$GT$17h*
.text._ZN4core3ptr125drop_in_place$LT$core..result..Result$LT$std..thread..join_handle..JoinHandle$LT$$LP$$RP$$GT$$C$std..io..error..Error$GT$$GT$17h*
.text._ZN4core3ptr127drop_in_place$LT$event_listener..sys..$LT$impl$u20$event_listener..Inner$LT$T$GT$$GT$..with_inner..ListLock$LT$$LP$$RP$$GT$$GT$17h*
.text._ZN4core3ptr133drop_in_place$LT$async_broadcast..InactiveReceiver$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$$GT$17h*
.text._ZN4core3ptr136drop_in_place$LT$zbus..connection..handshake..client..Client..authenticate..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr136drop_in_place$LT$zbus..message_stream..MessageStream..for_match_rule$LT$zbus..match_rule..MatchRule$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr137drop_in_place$LT$$LT$zbus..fdo..peer..Peer$u20$as$u20$zbus..object_server..interface..Interface$GT$..get..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr137drop_in_place$LT$zbus..connection..handshake..common..Common..read_commands..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr137drop_in_place$LT$zbus..connection..handshake..common..Common..write_command..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr138drop_in_place$LT$alloc..vec..into_iter..IntoIter$LT$simon..toolkit..component..button..Button$LT$simon..host..command..Command$GT$$GT$$GT$17h*
.text._ZN4core3ptr138drop_in_place$LT$zbus..connection..handshake..common..Common..write_commands..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr139drop_in_place$LT$tracing..instrument..Instrumented$LT$zbus..connection..Connection..queue_remove_match..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$17h*
.text._ZN4core3ptr141drop_in_place$LT$$u5b$x11rb..cookie..Cookie$LT$x11rb..xcb_ffi..XCBConnection$C$x11rb_protocol..protocol..randr..GetCrtcInfoReply$GT$$u5d$$GT$17h*
.text._ZN4core3ptr142drop_in_place$LT$core..option..Option$LT$async_lock..mutex..AcquireSlow$LT$$RF$async_lock..mutex..Mutex$LT$$LP$$RP$$GT$$C$$LP$$RP$$GT$$GT$$GT$17h*
.text._ZN4core3ptr144drop_in_place$LT$$LT$async_process..ChildStdin$u20$as$u20$zbus..connection..socket..WriteHalf$GT$..send_message..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr144drop_in_place$LT$clap_builder..util..flat_map..FlatMap$LT$clap_builder..util..id..Id$C$alloc..vec..Vec$LT$clap_builder..util..id..Id$GT$$GT$$GT$17h*
.text._ZN4core3ptr147drop_in_place$LT$$LT$async_process..ChildStdout$u20$as$u20$zbus..connection..socket..ReadHalf$GT$..receive_message..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr147drop_in_place$LT$zbus..connection..handshake..client..Client..send_secondary_commands..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr148drop_in_place$LT$alloc..vec..Vec$LT$alloc..sync..Arc$LT$std..sync..once_lock..OnceLock$LT$simon..toolkit..graphics..stencil..Stencil$GT$$GT$$GT$$GT$17h*
.text._ZN4core3ptr149drop_in_place$LT$$LP$simon..toolkit..input..dispatcher..Source$C$simon..toolkit..input..dispatcher..Hold$LT$simon..host..command..Command$GT$$RP$$GT$17h*
.text._ZN4core3ptr149drop_in_place$LT$clap_builder..util..flat_map..FlatMap$LT$clap_builder..util..id..Id$C$clap_builder..parser..matches..matched_arg..MatchedArg$GT$$GT$17h*
.text._ZN4core3ptr151drop_in_place$LT$core..result..Result$LT$alloc..vec..Vec$LT$u32$GT$$C$winit..platform_impl..linux..x11..util..window_property..GetPropertyError$GT$$GT$17h*
.text._ZN4core3ptr152drop_in_place$LT$$u5b$$LP$$LP$zbus..message..Sequence$C$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$RP$$C$usize$RP$$u5d$$GT$17h*
.text._ZN4core3ptr157drop_in_place$LT$alloc..vec..drain..Drain$LT$alloc..sync..Arc$LT$std..sync..once_lock..OnceLock$LT$simon..toolkit..graphics..stencil..Stencil$GT$$GT$$GT$$GT$17h*
.text._ZN4core3ptr157drop_in_place$LT$async_broadcast..Sender$LT$$LP$zbus..message..Sequence$C$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$RP$$GT$$GT$17h*
.text._ZN4core3ptr159drop_in_place$LT$async_broadcast..Receiver$LT$$LP$zbus..message..Sequence$C$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$RP$$GT$$GT$17h*
.text._ZN4core3ptr159drop_in_place$LT$core..iter..adapters..flatten..Flatten$LT$core..iter..adapters..flatten..Flatten$LT$core..result..IntoIter$LT$std..fs..ReadDir$GT$$GT$$GT$$GT$17h*
.text._ZN4core3ptr160drop_in_place$LT$$LP$core..result..Result$LT$$LP$$RP$$C$x11rb..errors..ReplyError$GT$$C$core..result..Result$LT$$LP$$RP$$C$x11rb..errors..ReplyError$GT$$RP$$GT$17h*
.text._ZN4core3ptr160drop_in_place$LT$$LT$zbus..connection..handshake..client..Client$u20$as$u20$zbus..connection..handshake..Handshake$GT$..perform..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr160drop_in_place$LT$alloc..sync..ArcInner$LT$std..sync..poison..mutex..Mutex$LT$alloc..vec..Vec$LT$smithay_client_toolkit..shm..slot..FreelistEntry$GT$$GT$$GT$$GT$17h*
.text._ZN4core3ptr166drop_in_place$LT$zbus..connection..Connection..call_method$LT$$RF$str$C$$RF$str$C$$RF$str$C$$RF$str$C$zbus..match_rule..MatchRule$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr170drop_in_place$LT$zbus..connection..Connection..call_method_raw$LT$$RF$str$C$$RF$str$C$$RF$str$C$$RF$str$C$zbus..match_rule..MatchRule$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr171drop_in_place$LT$core..iter..adapters..chain..Chain$LT$core..option..IntoIter$LT$std..path..PathBuf$GT$$C$core..iter..sources..once..Once$LT$std..path..PathBuf$GT$$GT$$GT$17h*
.text._ZN4core3ptr175drop_in_place$LT$core..result..Result$LT$core..result..Result$LT$bool$C$zbus..error..Error$GT$$C$alloc..boxed..Box$LT$dyn$u20$core..any..Any$u2b$core..marker..Send$GT$$GT$$GT$17h*
.text._ZN4core3ptr188drop_in_place$LT$$LT$alloc..boxed..Box$LT$dyn$u20$zbus..connection..socket..ReadHalf$GT$$u20$as$u20$zbus..connection..socket..ReadHalf$GT$..receive_message..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr189drop_in_place$LT$$LT$zbus..connection..handshake..client..Client$u20$as$u20$zbus..connection..handshake..Handshake$GT$..perform..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr195drop_in_place$LT$std..sync..poison..mutex..Mutex$LT$async_broadcast..Inner$LT$$LP$zbus..message..Sequence$C$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$RP$$GT$$GT$$GT$17h*
.text._ZN4core3ptr196drop_in_place$LT$hashbrown..scopeguard..ScopeGuard$LT$hashbrown..raw..RawTableInner$C$hashbrown..raw..RawTableInner..prepare_resize$LT$alloc..alloc..Global$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$17h*
.text._ZN4core3ptr200drop_in_place$LT$core..option..Option$LT$std..sync..once_lock..OnceLock$LT$$LP$alloc..sync..Arc$LT$zbus..proxy..PropertiesCache$GT$$C$zbus..abstractions..executor..Task$LT$$LP$$RP$$GT$$RP$$GT$$GT$$GT$17h*
.text._ZN4core3ptr204drop_in_place$LT$alloc..vec..into_iter..IntoIter$LT$alloc..rc..Rc$LT$core..cell..RefCell$LT$dyn$u20$calloop..sources..IdleDispatcher$LT$winit..platform_impl..linux..x11..EventLoopState$GT$$GT$$GT$$GT$$GT$17h*
.text._ZN4core3ptr210drop_in_place$LT$core..pin..Pin$LT$alloc..boxed..Box$LT$dyn$u20$core..future..future..Future$u2b$Output$u20$$u3d$$u20$core..result..Result$LT$$LP$$RP$$C$zbus..error..Error$GT$$u2b$core..marker..Send$GT$$GT$$GT$17h*
.text._ZN4core3ptr227drop_in_place$LT$async_executor..CallOnDrop$LT$async_executor..Executor..spawn_inner$LT$$LP$$RP$$C$zbus..connection..socket_reader..SocketReader..receive_msg..$u7b$$u7b$closure$u7d$$u7d$$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$17h*
.text._ZN4core3ptr238drop_in_place$LT$alloc..boxed..convert..$LT$impl$u20$core..convert..From$LT$alloc..string..String$GT$$u20$for$u20$alloc..boxed..Box$LT$dyn$u20$core..error..Error$u2b$core..marker..Sync$u2b$core..marker..Send$GT$$GT$..from..StringError$GT$17h*
.text._ZN4core3ptr273drop_in_place$LT$core..iter..adapters..chain..Chain$LT$core..iter..adapters..chain..Chain$LT$core..option..IntoIter$LT$std..path..PathBuf$GT$$C$core..iter..sources..once..Once$LT$std..path..PathBuf$GT$$GT$$C$core..iter..sources..once..Once$LT$std..path..PathBuf$GT$$GT$$GT$17h*
.text._ZN4core3ptr278drop_in_place$LT$zbus..connection..Connection..call_method_raw$LT$$RF$zbus_names..bus_name..BusName$C$$RF$zvariant..object_path..ObjectPath$C$$RF$zbus_names..interface_name..InterfaceName$C$$RF$str$C$zbus_names..interface_name..InterfaceName$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr34drop_in_place$LT$std..fs..File$GT$17h*
.text._ZN4core3ptr378drop_in_place$LT$async_executor..State..run$LT$core..result..Result$LT$$LP$zbus..connection..Connection$C$core..option..Option$LT$async_broadcast..Receiver$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$$GT$$RP$$C$zbus..error..Error$GT$$C$zbus..connection..builder..Builder..build_..$u7b$$u7b$closure$u7d$$u7d$$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr381drop_in_place$LT$async_executor..Executor..run$LT$core..result..Result$LT$$LP$zbus..connection..Connection$C$core..option..Option$LT$async_broadcast..Receiver$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$$GT$$RP$$C$zbus..error..Error$GT$$C$zbus..connection..builder..Builder..build_..$u7b$$u7b$closure$u7d$$u7d$$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr383drop_in_place$LT$core..iter..adapters..flatten..FlatMap$LT$core..slice..iter..Iter$LT$x11rb_protocol..resource_manager..Entry$GT$$C$core..option..Option$LT$$LP$$RF$x11rb_protocol..resource_manager..Entry$C$alloc..vec..Vec$LT$x11rb_protocol..resource_manager..matcher..MatchKind$GT$$RP$$GT$$C$x11rb_protocol..resource_manager..matcher..match_entry..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$17h*
.text._ZN4core3ptr395drop_in_place$LT$zbus..abstractions..executor..Executor..run$LT$core..result..Result$LT$$LP$zbus..connection..Connection$C$core..option..Option$LT$async_broadcast..Receiver$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$$GT$$RP$$C$zbus..error..Error$GT$$C$zbus..connection..builder..Builder..build_..$u7b$$u7b$closure$u7d$$u7d$$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr39drop_in_place$LT$zbus..error..Error$GT$17h*
.text._ZN4core3ptr40drop_in_place$LT$toml_edit..key..Key$GT$17h*
.text._ZN4core3ptr40drop_in_place$LT$tracing..span..Span$GT$17h*
.text._ZN4core3ptr41drop_in_place$LT$winit..keyboard..Key$GT$17h*
.text._ZN4core3ptr41drop_in_place$LT$zbus..message..Inner$GT$17h*
.text._ZN4core3ptr429drop_in_place$LT$async_executor..AsyncCallOnDrop$LT$tracing..instrument..Instrumented$LT$zbus..connection..Connection..queue_remove_match..$u7b$$u7b$closure$u7d$$u7d$$GT$$C$async_executor..Executor..spawn_inner$LT$core..result..Result$LT$bool$C$zbus..error..Error$GT$$C$tracing..instrument..Instrumented$LT$zbus..connection..Connection..queue_remove_match..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$17h*
.text._ZN4core3ptr42drop_in_place$LT$alloc..string..String$GT$17h*
.text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
.text._ZN4core3ptr42drop_in_place$LT$toml_edit..item..Item$GT$17h*
.text._ZN4core3ptr42drop_in_place$LT$winit..error..OsError$GT$17h*
.text._ZN4core3ptr43drop_in_place$LT$async_executor..Runner$GT$17h*
.text._ZN4core3ptr43drop_in_place$LT$toml_edit..repr..Decor$GT$17h*
.text._ZN4core3ptr43drop_in_place$LT$zbus..address..Address$GT$17h*
.text._ZN4core3ptr43drop_in_place$LT$zvariant..error..Error$GT$17h*
.text._ZN4core3ptr43drop_in_place$LT$zvariant..value..Value$GT$17h*
.text._ZN4core3ptr442drop_in_place$LT$core..pin..Pin$LT$alloc..boxed..Box$LT$zbus..abstractions..executor..Executor..run$LT$core..result..Result$LT$$LP$zbus..connection..Connection$C$core..option..Option$LT$async_broadcast..Receiver$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$$GT$$RP$$C$zbus..error..Error$GT$$C$zbus..connection..builder..Builder..build_..$u7b$$u7b$closure$u7d$$u7d$$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17h*
.text._ZN4core3ptr44drop_in_place$LT$simon..host..page..Page$GT$17h*
.text._ZN4core3ptr44drop_in_place$LT$toml_edit..table..Table$GT$17h*
.text._ZN4core3ptr44drop_in_place$LT$toml_edit..value..Value$GT$17h*
.text._ZN4core3ptr44drop_in_place$LT$zbus..proxy..ProxyInner$GT$17h*
.text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$17h*
.text._ZN4core3ptr46drop_in_place$LT$simon..host..bests..Bests$GT$17h*
.text._ZN4core3ptr46drop_in_place$LT$winit..event..WindowEvent$GT$17h*
.text._ZN4core3ptr46drop_in_place$LT$x11rb..errors..ReplyError$GT$17h*
.text._ZN4core3ptr46drop_in_place$LT$zbus..message..body..Body$GT$17h*
.text._ZN4core3ptr47drop_in_place$LT$simon..host..frame..Screen$GT$17h*
.text._ZN4core3ptr47drop_in_place$LT$tracing..span..EnteredSpan$GT$17h*
.text._ZN4core3ptr47drop_in_place$LT$zbus..proxy..CachingResult$GT$17h*
.text._ZN4core3ptr48drop_in_place$LT$env_logger..logger..Builder$GT$17h*
.text._ZN4core3ptr48drop_in_place$LT$zbus..match_rule..MatchRule$GT$17h*
.text._ZN4core3ptr50drop_in_place$LT$event_listener..EventListener$GT$17h*
.text._ZN4core3ptr50drop_in_place$LT$simon..host..command..Command$GT$17h*
.text._ZN4core3ptr50drop_in_place$LT$simon..host..event..GameEvent$GT$17h*
.text._ZN4core3ptr50drop_in_place$LT$simon..storage..store..Runner$GT$17h*
.text._ZN4core3ptr50drop_in_place$LT$zbus..message..fields..Fields$GT$17h*
.text._ZN4core3ptr52drop_in_place$LT$clap_builder..builder..arg..Arg$GT$17h*
.text._ZN4core3ptr52drop_in_place$LT$fluent_bundle..args..FluentArgs$GT$17h*
.text._ZN4core3ptr53drop_in_place$LT$simon..toolkit..strings..Message$GT$17h*
.text._ZN4core3ptr54drop_in_place$LT$$u5b$core..task..wake..Waker$u5d$$GT$17h*
.text._ZN4core3ptr54drop_in_place$LT$fluent_bundle..types..FluentValue$GT$17h*
.text._ZN4core3ptr54drop_in_place$LT$zvariant..serialized..data..Inner$GT$17h*
.text._ZN4core3ptr56drop_in_place$LT$zbus..address..transport..Transport$GT$17h*
.text._ZN4core3ptr57drop_in_place$LT$zvariant_utils..signature..Signature$GT$17h*
.text._ZN4core3ptr59drop_in_place$LT$pulseaudio..protocol..command..Command$GT$17h*
.text._ZN4core3ptr60drop_in_place$LT$clap_builder..builder..command..Command$GT$17h*
.text._ZN4core3ptr60drop_in_place$LT$zvariant_utils..signature..child..Child$GT$17h*
.text._ZN4core3ptr61drop_in_place$LT$simon..toolkit..graphics..canvas..Canvas$GT$17h*
.text._ZN4core3ptr61drop_in_place$LT$zbus..proxy..PropertyChanged$LT$bool$GT$$GT$17h*
.text._ZN4core3ptr62drop_in_place$LT$clap_builder..parser..parser..ParseResult$GT$17h*
.text._ZN4core3ptr63drop_in_place$LT$$u5b$alloc..string..String$u3b$$u20$3$u5d$$GT$17h*
.text._ZN4core3ptr63drop_in_place$LT$alloc..vec..Vec$LT$toml_edit..key..Key$GT$$GT$17h*
.text._ZN4core3ptr63drop_in_place$LT$pulseaudio..protocol..error..ProtocolError$GT$17h*
.text._ZN4core3ptr63drop_in_place$LT$simon..toolkit..graphics..painter..Painter$GT$17h*
.text._ZN4core3ptr63drop_in_place$LT$winit..platform_impl..linux..x11..X11Error$GT$17h*
.text._ZN4core3ptr65drop_in_place$LT$alloc..vec..Vec$LT$alloc..string..String$GT$$GT$17h*
.text._ZN4core3ptr66drop_in_place$LT$simon..storage..scores..side_files..SideFiles$GT$17h*
.text._ZN4core3ptr66drop_in_place$LT$zbus..connection..handshake..command..Command$GT$17h*
.text._ZN4core3ptr67drop_in_place$LT$std..thread..lifecycle..Packet$LT$$LP$$RP$$GT$$GT$17h*
.text._ZN4core3ptr68drop_in_place$LT$$u5b$$LP$u8$C$zcheapstr..str..CheapStr$RP$$u5d$$GT$17h*
.text._ZN4core3ptr68drop_in_place$LT$simon..toolkit..graphics..stencil..StencilCache$GT$17h*
.text._ZN4core3ptr69drop_in_place$LT$core..option..Option$LT$tracing..span..Inner$GT$$GT$17h*
.text._ZN4core3ptr70drop_in_place$LT$$u5b$clap_builder..builder..command..Command$u5d$$GT$17h*
.text._ZN4core3ptr70drop_in_place$LT$alloc..vec..Vec$LT$std..ffi..os_str..OsString$GT$$GT$17h*
.text._ZN4core3ptr70drop_in_place$LT$x11rb_protocol..protocol..randr..GetCrtcInfoReply$GT$17h*
.text._ZN4core3ptr71drop_in_place$LT$alloc..vec..Vec$LT$std..os..fd..owned..OwnedFd$GT$$GT$17h*
.text._ZN4core3ptr72drop_in_place$LT$tiny_skia..pipeline..blitter..RasterPipelineBlitter$GT$17h*
.text._ZN4core3ptr72drop_in_place$LT$x11rb_protocol..protocol..randr..GetOutputInfoReply$GT$17h*
.text._ZN4core3ptr74drop_in_place$LT$$LP$alloc..string..String$C$alloc..string..String$RP$$GT$17h*
.text._ZN4core3ptr74drop_in_place$LT$core..option..Option$LT$winit..window..Fullscreen$GT$$GT$17h*
.text._ZN4core3ptr75drop_in_place$LT$clap_builder..parser..matches..arg_matches..ArgMatches$GT$17h*
.text._ZN4core3ptr75drop_in_place$LT$clap_builder..parser..matches..matched_arg..MatchedArg$GT$17h*
.text._ZN4core3ptr76drop_in_place$LT$$u5b$zbus..connection..handshake..command..Command$u5d$$GT$17h*
.text._ZN4core3ptr77drop_in_place$LT$$u5b$$LP$u8$C$zvariant..object_path..ObjectPath$RP$$u5d$$GT$17h*
.text._ZN4core3ptr77drop_in_place$LT$winit..platform_impl..linux..x11..monitor..MonitorHandle$GT$17h*
.text._ZN4core3ptr78drop_in_place$LT$core..option..Option$LT$event_listener..EventListener$GT$$GT$17h*
.text._ZN4core3ptr78drop_in_place$LT$zbus..connection..pending_method_calls..PendingMethodCall$GT$17h*
.text._ZN4core3ptr80drop_in_place$LT$$u5b$alloc..borrow..Cow$LT$$u5b$u8$u5d$$GT$$u3b$$u20$2$u5d$$GT$17h*
.text._ZN4core3ptr80drop_in_place$LT$$u5b$alloc..borrow..Cow$LT$$u5b$u8$u5d$$GT$$u3b$$u20$3$u5d$$GT$17h*
.text._ZN4core3ptr80drop_in_place$LT$core..option..Option$LT$simon..host..progress..Progress$GT$$GT$17h*
.text._ZN4core3ptr80drop_in_place$LT$std..sync..poison..mutex..MutexGuard$LT$polling..Events$GT$$GT$17h*
.text._ZN4core3ptr80drop_in_place$LT$zbus..proxy..SignalStream..new..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr81drop_in_place$LT$alloc..vec..Vec$LT$$LP$u8$C$zcheapstr..str..CheapStr$RP$$GT$$GT$17h*
.text._ZN4core3ptr81drop_in_place$LT$core..option..Option$LT$accesskit_unix..adapter..Adapter$GT$$GT$17h*
.text._ZN4core3ptr81drop_in_place$LT$zbus..address..Address..connect..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr82drop_in_place$LT$alloc..vec..drain..Drain$LT$std..sync..mpmc..waker..Entry$GT$$GT$17h*
.text._ZN4core3ptr82drop_in_place$LT$core..option..Option$LT$zbus..connection..builder..Target$GT$$GT$17h*
.text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$clap_builder..builder..command..Command$GT$$GT$17h*
.text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$clap_builder..util..any_value..AnyValue$GT$$GT$17h*
.text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$simon..toolkit..graphics..canvas..Stamp$GT$$GT$17h*
.text._ZN4core3ptr83drop_in_place$LT$zbus..connection..Connection..new..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr84drop_in_place$LT$zbus..connection..Connection..send..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr84drop_in_place$LT$zbus..proxy..PropertiesCache..init..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr85drop_in_place$LT$zbus..proxy..Proxy..receive_signals..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr86drop_in_place$LT$alloc..vec..Vec$LT$fluent_syntax..parser..errors..ParserError$GT$$GT$17h*
.text._ZN4core3ptr87drop_in_place$LT$$u5b$winit..platform_impl..linux..x11..monitor..MonitorHandle$u5d$$GT$17h*
.text._ZN4core3ptr87drop_in_place$LT$winit..platform_impl..linux..x11..util..cookie..GenericEventCookie$GT$17h*
.text._ZN4core3ptr89drop_in_place$LT$alloc..vec..Vec$LT$zbus..connection..handshake..command..Command$GT$$GT$17h*
.text._ZN4core3ptr89drop_in_place$LT$zbus..connection..Connection..add_match..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr90drop_in_place$LT$alloc..vec..Vec$LT$$LP$u8$C$zvariant..object_path..ObjectPath$RP$$GT$$GT$17h*
.text._ZN4core3ptr91drop_in_place$LT$core..result..Result$LT$alloc..string..String$C$zbus..error..Error$GT$$GT$17h*
.text._ZN4core3ptr91drop_in_place$LT$std..sync..once_lock..OnceLock$LT$zbus..match_rule..OwnedMatchRule$GT$$GT$17h*
.text._ZN4core3ptr91drop_in_place$LT$zbus..connection..builder..Builder..build..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr92drop_in_place$LT$clap_builder..util..graph..ChildGraph$LT$clap_builder..util..id..Id$GT$$GT$17h*
.text._ZN4core3ptr92drop_in_place$LT$concurrent_queue..ConcurrentQueue$LT$async_task..runnable..Runnable$GT$$GT$17h*
.text._ZN4core3ptr92drop_in_place$LT$core..result..Result$LT$zbus..message..Message$C$zbus..error..Error$GT$$GT$17h*
.text._ZN4core3ptr92drop_in_place$LT$zbus..connection..Connection..remove_match..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr92drop_in_place$LT$zbus..connection..builder..Builder..build_..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr93drop_in_place$LT$alloc..vec..Vec$LT$alloc..vec..Vec$LT$std..ffi..os_str..OsString$GT$$GT$$GT$17h*
.text._ZN4core3ptr93drop_in_place$LT$alloc..vec..Vec$LT$x11rb_protocol..protocol..randr..GetCrtcInfoReply$GT$$GT$17h*
.text._ZN4core3ptr93drop_in_place$LT$std..sync..once_lock..OnceLock$LT$zbus..message..fields..QuickFields$GT$$GT$17h*
.text._ZN4core3ptr93drop_in_place$LT$zbus..connection..builder..Builder..connect..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr94drop_in_place$LT$core..option..Option$LT$event_listener..sys..Listener$LT$$LP$$RP$$GT$$GT$$GT$17h*
.text._ZN4core3ptr94drop_in_place$LT$pulseaudio..protocol..command..playback_stream..CreatePlaybackStreamReply$GT$17h*
.text._ZN4core3ptr94drop_in_place$LT$simon..toolkit..component..Component$LT$simon..host..command..Command$GT$$GT$17h*
.text._ZN4core3ptr94drop_in_place$LT$zbus..address..transport..Transport..connect..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr95drop_in_place$LT$alloc..vec..into_iter..IntoIter$LT$winit..event..Event$LT$$LP$$RP$$GT$$GT$$GT$17h*
.text._ZN4core3ptr95drop_in_place$LT$simon..toolkit..component..tree..Tree$LT$simon..host..command..Command$GT$$GT$17h*
.text._ZN4core3ptr96drop_in_place$LT$alloc..vec..Vec$LT$clap_builder..builder..possible_value..PossibleValue$GT$$GT$17h*
.text._ZN4core3ptr96drop_in_place$LT$alloc..vec..Vec$LT$pulseaudio..protocol..serde..format_info..FormatInfo$GT$$GT$17h*
.text._ZN4core3ptr97drop_in_place$LT$zbus..connection..builder..Builder..build_inner..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr98drop_in_place$LT$$u5b$indexmap..Bucket$LT$toml_edit..key..Key$C$toml_edit..item..Item$GT$$u5d$$GT$17h*
.text._ZN4core3ptr98drop_in_place$LT$accesskit_unix..context..bus_after_status_change..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr98drop_in_place$LT$accesskit_unix..context..process_adapter_message..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr98drop_in_place$LT$zbus..connection..Connection..queue_remove_match..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr99drop_in_place$LT$zbus..proxy..PropertyChanged$LT$bool$GT$..get_raw..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3ptr99drop_in_place$LT$zbus..proxy..Proxy..receive_signal$LT$$RF$str$GT$..$u7b$$u7b$closure$u7d$$u7d$$GT$17h*
.text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h*
.text._ZN4core3str21_$LT$impl$u20$str$GT$16trim_end_matches17h*
.text._ZN4core3str21_$LT$impl$u20$str$GT$18trim_start_matches17h*
.text._ZN4core3str4iter22SplitInternal$LT$P$GT$4next17h*
.text._ZN4core3str7pattern14TwoWaySearcher4next17h*
.text._ZN4core4cell4once17OnceCell$LT$T$GT$8try_init17h*
.text._ZN4core4hash11BuildHasher8hash_one17h*
.text._ZN4core4iter6traits8iterator8Iterator8try_fold17h*
.text._ZN4core5error5Error5cause17h*
.text._ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16binary_search_by17h*
.text._ZN4core5slice4sort6shared5pivot11median3_rec17h*
.text._ZN4core5slice4sort6shared9smallsort12sort4_stable17h*
.text._ZN4core5slice4sort6shared9smallsort25insertion_sort_shift_left17h*
.text._ZN4core5slice4sort6stable14driftsort_main17h*
.text._ZN4core5slice4sort6stable5drift4sort17h*
.text._ZN4core5slice4sort6stable9quicksort9quicksort17h*
.text._ZN4core5slice4sort8unstable7ipnsort17h*
.text._ZN4core5slice4sort8unstable9quicksort9quicksort17h*
.text._ZN4core6option15Option$LT$T$GT$10ok_or_else17h*
.text._ZN4core6result19Result$LT$T$C$E$GT$6expect17h*
.text._ZN4core6result19Result$LT$T$C$E$GT$7map_err17h*
.text._ZN4slab13Slab$LT$T$GT$10try_remove17h*
.text._ZN4slab20VacantEntry$LT$T$GT$6insert17h*
.text._ZN4zbus10connection10Connection12remove_match28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection10Connection18queue_remove_match17h*
.text._ZN4zbus10connection10Connection4send28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection10Connection9add_match28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection13socket_reader12SocketReader11read_socket28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection13socket_reader12SocketReader11receive_msg28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection20pending_method_calls10send_reply17h*
.text._ZN4zbus10connection20pending_method_calls18PendingMethodCalls13register_call17h*
.text._ZN4zbus10connection28acquire_serial_num_semaphore28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection6socket4unix150_$LT$impl$u20$zbus..connection..socket..ReadHalf$u20$for$u20$alloc..sync..Arc$LT$async_io..Async$LT$std..os..unix..net..stream..UnixStream$GT$$GT$$GT$7recvmsg17h*
.text._ZN4zbus10connection6socket4unix150_$LT$impl$u20$zbus..connection..socket..ReadHalf$u20$for$u20$alloc..sync..Arc$LT$async_io..Async$LT$std..os..unix..net..stream..UnixStream$GT$$GT$$GT$7recvmsg28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection6socket4unix151_$LT$impl$u20$zbus..connection..socket..WriteHalf$u20$for$u20$alloc..sync..Arc$LT$async_io..Async$LT$std..os..unix..net..stream..UnixStream$GT$$GT$$GT$7sendmsg17h*
.text._ZN4zbus10connection6socket4unix151_$LT$impl$u20$zbus..connection..socket..WriteHalf$u20$for$u20$alloc..sync..Arc$LT$async_io..Async$LT$std..os..unix..net..stream..UnixStream$GT$$GT$$GT$7sendmsg28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection6socket8ReadHalf14auth_mechanism17h*
.text._ZN4zbus10connection6socket8ReadHalf15receive_message17h*
.text._ZN4zbus10connection6socket8ReadHalf15receive_message28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection6socket9WriteHalf12send_message17h*
.text._ZN4zbus10connection6socket9WriteHalf12send_message28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection7builder7Builder3new17h*
.text._ZN4zbus10connection7builder7Builder5build28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection7builder7Builder6build_28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6client6Client12authenticate28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6client6Client23send_secondary_commands28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6client6Client27receive_secondary_responses28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6client6Client8set_guid17h*
.text._ZN4zbus10connection9handshake6common6Common12read_command28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6common6Common12read_command28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6common6Common13read_commands28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6common6Common13read_commands28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6common6Common13write_command28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6common6Common13write_command28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6common6Common14write_commands28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10connection9handshake6common6Common14write_commands28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus10match_rule33write_match_rule_string_component17h*
.text._ZN4zbus10match_rule7builder7Builder3arg17h*
.text._ZN4zbus10match_rule7builder7Builder3new17h*
.text._ZN4zbus10match_rule7builder7Builder4path17h*
.text._ZN4zbus10match_rule7builder7Builder6member17h*
.text._ZN4zbus10match_rule7builder7Builder6sender17h*
.text._ZN4zbus10match_rule7builder7Builder9interface17h*
.text._ZN4zbus10match_rule9MatchRule10into_owned17h*
.text._ZN4zbus10match_rule9MatchRule8to_owned17h*
.text._ZN4zbus12abstractions8executor8Executor4tick28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus14message_stream13MessageStream14for_match_rule28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus5proxy15PropertiesCache12keep_updated28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus5proxy15PropertiesCache12update_cache17h*
.text._ZN4zbus5proxy15PropertiesCache4init28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus5proxy7builder16Builder$LT$T$GT$11destination17h*
.text._ZN4zbus5proxy7builder16Builder$LT$T$GT$14build_internal17h*
.text._ZN4zbus5utils10is_flatpak17h*
.text._ZN4zbus7address9transport9Transport7connect17h*
.text._ZN4zbus7address9transport9Transport7connect28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN4zbus7message4body4Body11deserialize17h*
.text._ZN4zbus7message6fields11QuickFields3new17h*
.text._ZN4zbus7message6header13PrimaryHeader14read_from_data17h*
.text._ZN4zbus7message6header13PrimaryHeader4read17h*
.text._ZN4zbus7message6header1_93_$LT$impl$u20$serde_core..ser..Serialize$u20$for$u20$zbus..message..header..PrimaryHeader$GT$9serialize17h*
.text._ZN4zbus7message7Message11method_call17h*
.text._ZN4zbus7message7Message14from_raw_parts17h*
.text._ZN4zbus7message7Message6header17h*
.text._ZN4zbus7message7builder7Builder11destination17h*
.text._ZN4zbus7message7builder7Builder3new17h*
.text._ZN4zbus7message7builder7Builder4path17h*
.text._ZN4zbus7message7builder7Builder5build17h*
.text._ZN4zbus7message7builder7Builder6member17h*
.text._ZN4zbus7message7builder7Builder6sender17h*
.text._ZN4zbus7message7builder7Builder9interface17h*
.text._ZN50_$LT$T$u20$as$u20$core..convert..Into$LT$U$GT$$GT$4into17h*
.text._ZN51_$LT$F$u20$as$u20$env_logger..fmt..RecordFormat$GT$6format17h*
.text._ZN53_$LT$T$u20$as$u20$core..slice..cmp..SliceContains$GT$14slice_contains17h*
.text._ZN55_$LT$env_logger..logger..Logger$u20$as$u20$log..Log$GT$3log17h*
.text._ZN55_$LT$env_logger..logger..Logger$u20$as$u20$log..Log$GT$3log28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN56_$LT$std..io..Take$LT$T$GT$$u20$as$u20$std..io..Read$GT$4read17h*
.text._ZN56_$LT$std..io..Take$LT$T$GT$$u20$as$u20$std..io..Read$GT$8read_buf17h*
.text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$6insert17h*
.text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$6remove17h*
.text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$10dying_next17h*
.text._ZN5alloc11collections5btree6remove259_$LT$impl$u20$alloc..collections..btree..node..Handle$LT$alloc..collections..btree..node..NodeRef$LT$alloc..collections..btree..node..marker..Mut$C$K$C$V$C$alloc..collections..btree..node..marker..Leaf$GT$$C$alloc..collections..btree..node..marker..KV$GT$$GT$14remove_leaf_kv17h*
.text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$4grow17h*
.text._ZN5alloc2rc11Rc$LT$T$GT$3new17h*
.text._ZN5alloc3ffi5c_str7CString3new17h*
.text._ZN5alloc3str17join_generic_copy17h*
.text._ZN5alloc3vec16Vec$LT$T$C$A$GT$11extend_with17h*
.text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_trusted17h*
.text._ZN5alloc3vec16Vec$LT$T$C$A$GT$17extend_from_slice17h*
.text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6insert17h*
.text._ZN5alloc3vec9from_elem17h*
.text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9downgrade17h*
.text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
.text._ZN5alloc4sync17Weak$LT$T$C$A$GT$7upgrade17h*
.text._ZN5alloc4sync22Arc$LT$$u5b$T$u5d$$GT$18allocate_for_slice17h*
.text._ZN5alloc4task9raw_waker11clone_waker17h*
.text._ZN5alloc4task9raw_waker4wake17h*
.text._ZN5alloc5boxed16Box$LT$T$C$A$GT$13new_uninit_in17h*
.text._ZN5alloc5boxed16Box$LT$T$C$A$GT$13new_zeroed_in17h*
.text._ZN5alloc5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$6to_vec17h*
.text._ZN5alloc6borrow12Cow$LT$B$GT$10into_owned17h*
.text._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
.text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$10deallocate17h*
.text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$10grow_exact17h*
.text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
.text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$14grow_amortized17h*
.text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_and_handle17h*
.text._ZN5kurbo3svg33_$LT$impl$u20$kurbo..arc..Arc$GT$12from_svg_arc17h*
.text._ZN5kurbo3svg8SvgLexer10get_number17h*
.text._ZN5kurbo3svg8SvgLexer15get_number_pair17h*
.text._ZN5kurbo7bezpath7BezPath12apply_affine17h*
.text._ZN5kurbo7quadbez7QuadBez15estimate_subdiv17h*
.text._ZN5simon4host11application4Host10invalidate17h*
.text._ZN5simon4host11application4Host11environment17h*
.text._ZN5simon4host11application4Host13derive_screen17h*
.text._ZN5simon4host11application4Host14tell_listeners17h*
.text._ZN5simon4host11application4Host3new17h*
.text._ZN5simon4host11application4Host8dispatch17h*
.text._ZN5simon4host11option_spec10OptionSpec12named_values17h*
.text._ZN5simon4host11playthrough11Playthrough14collect_events17h*
.text._ZN5simon4host11playthrough11Playthrough5begin17h*
.text._ZN5simon4host11playthrough11Playthrough9run_until17h*
.text._ZN5simon4host11playthrough11Playthrough9take_step17h*
.text._ZN5simon4host4page5Pages4open17h*
.text._ZN5simon4host5clock5Clock9wall_time17h*
.text._ZN5simon4host5frame11bar_buttons11mute_button17h*
.text._ZN5simon4host5frame3bar3bar17h*
.text._ZN5simon4host5frame3bar3bar28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon4host5frame4view17h*
.text._ZN5simon4host5frame6footer17h*
.text._ZN5simon4host5frame7hotkeys28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon4host7journal9step_line17h*
.text._ZN5simon4host7options14allowed_values17h*
.text._ZN5simon4host7options7Options10score_name17h*
.text._ZN5simon4host7options7Options11own_summary17h*
.text._ZN5simon4host7options7Options12lasting_path17h*
.text._ZN5simon4host7options7Options3set17h*
.text._ZN5simon4host7options7Options6number17h*
.text._ZN5simon4host7options7Options7settled17h*
.text._ZN5simon4host7options7Options7summary17h*
.text._ZN5simon4host7options7Options8defaults17h*
.text._ZN5simon4host7problem14printable_text17h*
.text._ZN5simon4host7session6paging47_$LT$impl$u20$simon..host..session..Session$GT$12prepare_page17h*
.text._ZN5simon4host7session7Session8standing17h*
.text._ZN5simon4host7session7Session9bind_keys17h*
.text._ZN5simon4host7session7players47_$LT$impl$u20$simon..host..session..Session$GT$12take_profile17h*
.text._ZN5simon4host7session7players47_$LT$impl$u20$simon..host..session..Session$GT$8remember17h*
.text._ZN5simon4host7session7playing47_$LT$impl$u20$simon..host..session..Session$GT$12put_on_board17h*
.text._ZN5simon4host7session7playing47_$LT$impl$u20$simon..host..session..Session$GT$5start17h*
.text._ZN5simon4host7session7playing47_$LT$impl$u20$simon..host..session..Session$GT$9hear_game17h*
.text._ZN5simon4host7session7setting47_$LT$impl$u20$simon..host..session..Session$GT$13take_settings17h*
.text._ZN5simon4host7session7setting47_$LT$impl$u20$simon..host..session..Session$GT$21tell_game_of_settings17h*
.text._ZN5simon4host7session8resuming47_$LT$impl$u20$simon..host..session..Session$GT$8put_away17h*
.text._ZN5simon4host7session9sequences47_$LT$impl$u20$simon..host..session..Session$GT$8sequence17h*
.text._ZN5simon4host8settings8Settings11switch_mode17h*
.text._ZN5simon4host8settings8Settings3get17h*
.text._ZN5simon4host8settings8Settings3put17h*
.text._ZN5simon4host8settings8Settings4read17h*
.text._ZN5simon4host8settings8own_keys12all_bindings17h*
.text._ZN5simon4host8settings8own_keys49_$LT$impl$u20$simon..host..settings..Settings$GT$11first_clash17h*
.text._ZN5simon4host8settings8own_keys49_$LT$impl$u20$simon..host..settings..Settings$GT$4bind17h*
.text._ZN5simon4host8settings8own_keys49_$LT$impl$u20$simon..host..settings..Settings$GT$8keys_for17h*
.text._ZN5simon4host8settings8own_keys5names17h*
.text._ZN5simon4host9listeners9log_lines9log_lines17h*
.text._ZN5simon4main17h*
.text._ZN5simon5games4icon17h*
.text._ZN5simon5games4pads11draw_symbol17h*
.text._ZN5simon5games4pads6button17h*
.text._ZN5simon5games4pads9draw_tile17h*
.text._ZN5simon5games4turn10pad_button17h*
.text._ZN5simon5games4turn6status17h*
.text._ZN5simon5games4turn8read_pad17h*
.text._ZN5simon5games5simon5Simon10darken_all17h*
.text._ZN5simon5games5simon5Simon4wake17h*
.text._ZN5simon5games5simon5Simon5press17h*
.text._ZN5simon5games5simon5Simon6settle17h*
.text._ZN5simon5games5simon5Simon9interrupt17h*
.text._ZN5simon5games7classic5frame10pad_button28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon5games7classic5frame7picture17h*
.text._ZN5simon5games7classic5model7Classic10play_round17h*
.text._ZN5simon5games7classic5start17h*
.text._ZN5simon5sound5queue5Queue7samples17h*
.text._ZN5simon5sound5synth5Synth3cue17h*
.text._ZN5simon5sound5synth5Synth5voice17h*
.text._ZN5simon5sound6output15stream_creation17h*
.text._ZN5simon5sound6output6Device12read_message17h*
.text._ZN5simon5sound6output6Device21read_waiting_messages17h*
.text._ZN5simon5sound6output6Device3ask17h*
.text._ZN5simon5sound6output6Device4send17h*
.text._ZN5simon5sound6output6Device5write17h*
.text._ZN5simon5sound7speaker19Connection$LT$O$GT$11try_to_open17h*
.text._ZN5simon6driver12command_line13plain_command17h*
.text._ZN5simon6driver12command_line17with_arguments_of17h*
.text._ZN5simon6driver6Driver9carry_out17h*
.text._ZN5simon6driver6logger6Writer10start_once17h*
.text._ZN5simon6driver9arguments4open17h*
.text._ZN5simon6driver9arguments5parse17h*
.text._ZN5simon6driver9arguments5speed17h*
.text._ZN5simon6driver9arguments9game_task17h*
.text._ZN5simon7locales8Language6tagged17h*
.text._ZN5simon7storage17has_other_version17h*
.text._ZN5simon7storage4disk12read_at_most17h*
.text._ZN5simon7storage4disk14sync_folder_of17h*
.text._ZN5simon7storage4disk4Disk7replace17h*
.text._ZN5simon7storage5files5Files4sync17h*
.text._ZN5simon7storage5store5Store4send17h*
.text._ZN5simon7storage5store5Store7release17h*
.text._ZN5simon7storage6errand50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$10try_to_run17h*
.text._ZN5simon7storage6errand50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$3run17h*
.text._ZN5simon7storage6scores4file9ScoreFile20read_with_side_files17h*
.text._ZN5simon7storage6scores5Rules9merge_all17h*
.text._ZN5simon7storage6scores6format8Contents5parse17h*
.text._ZN5simon7storage7cabinet7Cabinet13choose_player17h*
.text._ZN5simon7storage7cabinet7Cabinet3new17h*
.text._ZN5simon7storage7cabinet7Cabinet7of_user17h*
.text._ZN5simon7storage7cabinet7Cabinet7options17h*
.text._ZN5simon7storage7cabinet7Cabinet7turn_to17h*
.text._ZN5simon7storage7players13is_valid_name17h*
.text._ZN5simon7storage7players50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$11find_player17h*
.text._ZN5simon7storage7players50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$14player_folders17h*
.text._ZN5simon7storage7players6Player5parse28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7storage7players6Player9is_called17h*
.text._ZN5simon7storage7players6folded17h*
.text._ZN5simon7storage8journals50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$8names_in17h*
.text._ZN5simon7storage8journals50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$9lock_path17h*
.text._ZN5simon7storage8journals7game_of17h*
.text._ZN5simon7storage8settings50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$17settings_document17h*
.text._ZN5simon7storage8settings50_$LT$impl$u20$simon..storage..cabinet..Cabinet$GT$8settings17h*
.text._ZN5simon7storage8settings7collect17h*
.text._ZN5simon7storage8settings8as_typed17h*
.text._ZN5simon7toolkit5input10dispatcher19Input$LT$Action$GT$4hold17h*
.text._ZN5simon7toolkit5input10dispatcher19Input$LT$Action$GT$5press17h*
.text._ZN5simon7toolkit5input10dispatcher19Input$LT$Action$GT$7release17h*
.text._ZN5simon7toolkit5input14shortcut_names57_$LT$impl$u20$simon..toolkit..input..keymap..Shortcut$GT$4name17h*
.text._ZN5simon7toolkit5input5focus5Focus6button17h*
.text._ZN5simon7toolkit5input6keymap6Keymap3cap17h*
.text._ZN5simon7toolkit5input6keymap6Keymap4caps17h*
.text._ZN5simon7toolkit5input6keymap8sign_cap17h*
.text._ZN5simon7toolkit5input6scroll6Scroll4drag17h*
.text._ZN5simon7toolkit5input8keyboard72_$LT$impl$u20$simon..toolkit..input..dispatcher..Input$LT$Action$GT$$GT$12press_by_key17h*
.text._ZN5simon7toolkit5timer5Timer3set17h*
.text._ZN5simon7toolkit6layout4flow4rows17h*
.text._ZN5simon7toolkit6layout4grid10GridLayout5cells17h*
.text._ZN5simon7toolkit6layout5boxes6widths17h*
.text._ZN5simon7toolkit6layout6border3cut17h*
.text._ZN5simon7toolkit6layout6border5order17h*
.text._ZN5simon7toolkit6window6screen6Screen14finish_opening17h*
.text._ZN5simon7toolkit6window6screen6Screen16wait_for_display17h*
.text._ZN5simon7toolkit6window6screen6Screen23take_focus_if_unmanaged17h*
.text._ZN5simon7toolkit6window6screen6Screen4open17h*
.text._ZN5simon7toolkit6window6screen6Screen4show17h*
.text._ZN5simon7toolkit6window6screen6Screen5dress17h*
.text._ZN5simon7toolkit6window6screen6Screen7present17h*
.text._ZN5simon7toolkit6window7Desktop3run17h*
.text._ZN5simon7toolkit6window7Desktop5waker28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7toolkit6window9translate10Translator9translate28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7toolkit6window9work_area8WorkArea2of17h*
.text._ZN5simon7toolkit7strings7Strings3get17h*
.text._ZN5simon7toolkit7strings7Strings3new17h*
.text._ZN5simon7toolkit7strings7Strings5parse17h*
.text._ZN5simon7toolkit8graphics4font4Font11or_fallback17h*
.text._ZN5simon7toolkit8graphics4font4Font11own_advance17h*
.text._ZN5simon7toolkit8graphics4path4Path3arc17h*
.text._ZN5simon7toolkit8graphics4path4Path3svg17h*
.text._ZN5simon7toolkit8graphics4path4Path4star17h*
.text._ZN5simon7toolkit8graphics4path4Path4turn17h*
.text._ZN5simon7toolkit8graphics4path4Path6circle17h*
.text._ZN5simon7toolkit8graphics4path4Path7rounded17h*
.text._ZN5simon7toolkit8graphics4text4Text13needs_shaping17h*
.text._ZN5simon7toolkit8graphics4text4Text4wrap17h*
.text._ZN5simon7toolkit8graphics4text4Text5width17h*
.text._ZN5simon7toolkit8graphics5shape5Shape7of_path17h*
.text._ZN5simon7toolkit8graphics6canvas6Canvas3add17h*
.text._ZN5simon7toolkit8graphics6canvas6Canvas4disc17h*
.text._ZN5simon7toolkit8graphics6canvas6Canvas4icon17h*
.text._ZN5simon7toolkit8graphics6canvas6Canvas7rounded17h*
.text._ZN5simon7toolkit8graphics6colour6Colour9luminance17h*
.text._ZN5simon7toolkit8graphics6damage6Damage3add17h*
.text._ZN5simon7toolkit8graphics7painter7Painter10paint_area28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7toolkit8graphics7painter7Painter5paint17h*
.text._ZN5simon7toolkit8graphics7stencil7Stencil7of_mask17h*
.text._ZN5simon7toolkit9component23Component$LT$Action$GT$5holds28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7toolkit9component23Component$LT$Action$GT$7lay_out17h*
.text._ZN5simon7toolkit9component23Component$LT$Action$GT$9preferred17h*
.text._ZN5simon7toolkit9component4tree18Tree$LT$Action$GT$10text_field17h*
.text._ZN5simon7toolkit9component4tree18Tree$LT$Action$GT$11scroll_pane17h*
.text._ZN5simon7toolkit9component4tree18Tree$LT$Action$GT$12paint_afresh17h*
.text._ZN5simon7toolkit9component4tree18Tree$LT$Action$GT$13button_within17h*
.text._ZN5simon7toolkit9component4tree18Tree$LT$Action$GT$15paint_component17h*
.text._ZN5simon7toolkit9component4tree18Tree$LT$Action$GT$7buttons17h*
.text._ZN5simon7toolkit9component4tree7collect17h*
.text._ZN5simon7toolkit9component5panel19Panel$LT$Action$GT$2of17h*
.text._ZN5simon7toolkit9component5panel19Panel$LT$Action$GT$3add17h*
.text._ZN5simon7toolkit9component5panel19Panel$LT$Action$GT$3new17h*
.text._ZN5simon7toolkit9component5panel19Panel$LT$Action$GT$4role17h*
.text._ZN5simon7toolkit9component5panel19Panel$LT$Action$GT$7add_all17h*
.text._ZN5simon7toolkit9component5style5Plate6raised17h*
.text._ZN5simon7toolkit9component6button163_$LT$impl$u20$core..convert..From$LT$simon..toolkit..component..button..Button$LT$Action$GT$$GT$$u20$for$u20$simon..toolkit..component..Component$LT$Action$GT$$GT$4from17h*
.text._ZN5simon7toolkit9component6button20Button$LT$Action$GT$11with_effect17h*
.text._ZN5simon7toolkit9component6button20Button$LT$Action$GT$4face17h*
.text._ZN5simon7toolkit9component6button20Button$LT$Action$GT$5plate17h*
.text._ZN5simon7toolkit9component7picture7Picture3new28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7toolkit9component7picture7Picture4icon28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7toolkit9component7picture7Picture8coloured28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5simon7toolkit9component8kept_row8take_row17h*
.text._ZN5winit10event_loop23EventLoopProxy$LT$T$GT$10send_event17h*
.text._ZN5winit13platform_impl5linux18EventLoop$LT$T$GT$12create_proxy17h*
.text._ZN5winit13platform_impl5linux18EventLoop$LT$T$GT$3new17h*
.text._ZN5winit13platform_impl5linux3x1110DeviceInfo3get17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor11init_device17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor11with_window17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor13window_exists17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor14poll_one_event9predicate17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor14process_xevent17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor15reparent_notify17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor15xinput2_focused17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor19handle_pressed_keys17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor19xinput2_mouse_enter17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor20xinput2_button_input17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor20xinput2_mouse_motion17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor22xkb_mod_mask_from_core17h*
.text._ZN5winit13platform_impl5linux3x1115event_processor14EventProcessor30update_mods_from_xinput2_event17h*
.text._ZN5winit13platform_impl5linux3x1118EventLoop$LT$T$GT$11has_pending17h*
.text._ZN5winit13platform_impl5linux3x1118EventLoop$LT$T$GT$12drain_events28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN5winit13platform_impl5linux3x1118EventLoop$LT$T$GT$13run_on_demand17h*
.text._ZN5winit13platform_impl5linux3x1119WakeSender$LT$T$GT$4send17h*
.text._ZN5winit13platform_impl5linux3x1125PeekableReceiver$LT$T$GT$8try_recv17h*
.text._ZN5winit13platform_impl5linux3x113ime12input_method20PotentialInputMethod7open_im17h*
.text._ZN5winit13platform_impl5linux3x113ime12input_method20PotentialInputMethod8from_str17h*
.text._ZN5winit13platform_impl5linux3x113ime12input_method21PotentialInputMethods7open_im17h*
.text._ZN5winit13platform_impl5linux3x113ime3Ime14create_context17h*
.text._ZN5winit13platform_impl5linux3x113ime3Ime5focus17h*
.text._ZN5winit13platform_impl5linux3x113ime7context10ImeContext3new17h*
.text._ZN5winit13platform_impl5linux3x114util10client_msg73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$15send_client_msg17h*
.text._ZN5winit13platform_impl5linux3x114util15window_property73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$12get_property17h*
.text._ZN5winit13platform_impl5linux3x114util15window_property73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$15change_property17h*
.text._ZN5winit13platform_impl5linux3x114util2wm17hint_is_supported17h*
.text._ZN5winit13platform_impl5linux3x114util2wm73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$21update_cached_wm_info17h*
.text._ZN5winit13platform_impl5linux3x114util5input73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$20select_xinput_events17h*
.text._ZN5winit13platform_impl5linux3x114util73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$14flush_requests17h*
.text._ZN5winit13platform_impl5linux3x114util7xmodmap14ModifierKeymap24reload_from_x_connection17h*
.text._ZN5winit13platform_impl5linux3x114util8geometry73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$12get_geometry17h*
.text._ZN5winit13platform_impl5linux3x114util8geometry73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$16translate_coords17h*
.text._ZN5winit13platform_impl5linux3x114util8geometry73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$17get_frame_extents17h*
.text._ZN5winit13platform_impl5linux3x114util8geometry73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$27get_frame_extents_heuristic17h*
.text._ZN5winit13platform_impl5linux3x115atoms20AtomsCookie$LT$C$GT$5reply17h*
.text._ZN5winit13platform_impl5linux3x115atoms5Atoms3new17h*
.text._ZN5winit13platform_impl5linux3x116Device21reset_scroll_position17h*
.text._ZN5winit13platform_impl5linux3x116Window3new17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow10set_cursor17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow11toggle_atom17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow14set_icon_inner17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow15set_theme_inner17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow15set_title_inner17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow16set_window_types17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow17shared_state_lock17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow17visibility_notify17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow19inner_size_physical17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow21set_decorations_inner17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow22set_window_level_inner17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow7set_pid17h*
.text._ZN5winit13platform_impl5linux3x116window13UnownedWindow9set_netwm17h*
.text._ZN5winit13platform_impl5linux3x117monitor73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$18available_monitors17h*
.text._ZN5winit13platform_impl5linux3x117monitor73_$LT$impl$u20$winit..platform_impl..linux..x11..xdisplay..XConnection$GT$22get_monitor_for_window17h*
.text._ZN5winit13platform_impl5linux3x118xdisplay11XConnection12check_errors17h*
.text._ZN5winit13platform_impl5linux3x118xdisplay11XConnection20new_xsettings_screen17h*
.text._ZN5winit13platform_impl5linux6common3xkb10KeyContext17process_key_event17h*
.text._ZN5winit13platform_impl5linux6common3xkb10KeyContext18keysym_to_utf8_raw17h*
.text._ZN5winit13platform_impl5linux6common3xkb15KeyEventResults13composed_text17h*
.text._ZN5winit13platform_impl5linux6common3xkb15KeyEventResults13keysym_to_key17h*
.text._ZN5winit13platform_impl5linux6common3xkb22byte_slice_to_smol_str17h*
.text._ZN5winit13platform_impl5linux6common3xkb5state8XkbState16reload_modifiers17h*
.text._ZN5winit13platform_impl5linux6common3xkb5state8XkbState18mod_name_is_active17h*
.text._ZN5winit13platform_impl5linux6common3xkb5state8XkbState7new_x1117h*
.text._ZN5winit13platform_impl5linux6common3xkb5state8XkbState9new_inner17h*
.text._ZN5winit13platform_impl5linux6common3xkb6keymap18mod_index_for_name17h*
.text._ZN5winit13platform_impl5linux6common3xkb6keymap23scancode_to_physicalkey17h*
.text._ZN5winit13platform_impl5linux6common3xkb6keymap9XkbKeymap9new_inner17h*
.text._ZN5winit13platform_impl5linux6common3xkb7Context19set_keymap_from_x1117h*
.text._ZN5winit13platform_impl5linux6common3xkb7Context3new17h*
.text._ZN5winit6window6Window10inner_size17h*
.text._ZN5x11rb10connection17RequestConnection15check_for_error17h*
.text._ZN5x11rb10connection17RequestConnection23wait_for_reply_or_error17h*
.text._ZN5x11rb10properties11WmSizeHints3set17h*
.text._ZN5x11rb6cookie19Cookie$LT$C$C$R$GT$5reply17h*
.text._ZN5x11rb6cookie19VoidCookie$LT$C$GT$5check17h*
.text._ZN5x11rb7xcb_ffi13XCBConnection23from_raw_xcb_connection17h*
.text._ZN5x11rb7xcb_ffi14pending_errors13PendingErrors13discard_reply17h*
.text._ZN5x11rb7xcb_ffi25XCBConnection$LT$Conn$GT$11parse_setup17h*
.text._ZN5x11rb7xcb_ffi25XCBConnection$LT$Conn$GT$12send_request17h*
.text._ZN5x11rb7xcb_ffi7raw_ffi3ffi14libxcb_library10get_libxcb17h*
.text._ZN5x11rb7xcb_ffi7raw_ffi3ffi14libxcb_library13LibxcbLibrary4load17h*
.text._ZN5x11rb8protocol3shm13ConnectionExt10shm_detach17h*
.text._ZN5x11rb8protocol3shm13ConnectionExt13shm_attach_fd17h*
.text._ZN5x11rb8protocol5randr12major_opcode17h*
.text._ZN5x11rb8protocol5randr13get_crtc_info17h*
.text._ZN5x11rb8protocol5randr13query_version17h*
.text._ZN5x11rb8protocol5randr15get_output_info17h*
.text._ZN5x11rb8protocol6xinput12major_opcode17h*
.text._ZN5x11rb8protocol6xproto11intern_atom17h*
.text._ZN5x11rb8protocol6xproto12get_property17h*
.text._ZN5x11rb8protocol6xproto15change_property17h*
.text._ZN5x11rb8protocol6xproto19get_selection_owner17h*
.text._ZN5x11rb8protocol6xproto21get_window_attributes17h*
.text._ZN5x11rb8protocol6xproto24change_window_attributes17h*
.text._ZN60_$LT$i32$u20$as$u20$x11rb_protocol..x11_utils..Serialize$GT$14serialize_into17h*
.text._ZN61_$LT$F$u20$as$u20$async_task..runnable..Schedule$LT$M$GT$$GT$8schedule17h*
.text._ZN63_$LT$$RF$str$u20$as$u20$fluent_syntax..parser..slice..Slice$GT$5slice17h*
.text._ZN63_$LT$A$u20$as$u20$core..slice..cmp..SlicePartialEq$LT$B$GT$$GT$17equal_same_length17h*
.text._ZN63_$LT$kurbo..bezpath..BezPath$u20$as$u20$kurbo..shape..Shape$GT$7winding17h*
.text._ZN63_$LT$log..LevelFilter$u20$as$u20$core..str..traits..FromStr$GT$8from_str17h*
.text._ZN63_$LT$once_cell..imp..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN63_$LT$simon..driver..logger..Queue$u20$as$u20$std..io..Write$GT$5flush17h*
.text._ZN63_$LT$simon..driver..logger..Queue$u20$as$u20$std..io..Write$GT$5write17h*
.text._ZN63_$LT$zbus..guid..Guid$u20$as$u20$core..str..traits..FromStr$GT$8from_str17h*
.text._ZN64_$LT$async_executor..Runner$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN64_$LT$async_executor..Ticker$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN64_$LT$simon..host..clock..Speed$u20$as$u20$core..fmt..Display$GT$3fmt17h*
.text._ZN66_$LT$zbus..match_rule..MatchRule$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN66_$LT$zbus..match_rule..MatchRule$u20$as$u20$core..fmt..Display$GT$3fmt17h*
.text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN67_$LT$std..ffi..os_str..OsStr$u20$as$u20$clap_lex..ext..OsStrExt$GT$10split_once17h*
.text._ZN67_$LT$std..ffi..os_str..OsStr$u20$as$u20$clap_lex..ext..OsStrExt$GT$4find17h*
.text._ZN68_$LT$simon..host..command..Command$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN68_$LT$simon..host..options..Options$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN68_$LT$zbus..match_rule..MatchRule$u20$as$u20$core..cmp..PartialEq$GT$2eq17h*
.text._ZN69_$LT$zbus..address..Address$u20$as$u20$core..str..traits..FromStr$GT$8from_str17h*
.text._ZN69_$LT$zbus..match_rule..OwnedMatchRule$u20$as$u20$core..hash..Hash$GT$4hash17h*
.text._ZN69_$LT$zvariant..value..Value$u20$as$u20$serde_core..ser..Serialize$GT$9serialize17h*
.text._ZN6memchr4arch6x86_644avx26memchr5Three13find_raw_avx217h*
.text._ZN6memchr4arch6x86_644avx26memchr5Three8find_raw17h*
.text._ZN6memchr4arch6x86_646memchr11memchr3_raw6detect17h*
.text._ZN6memchr4arch6x86_646memchr11memchr3_raw9find_avx217h*
.text._ZN6rustix3net9send_recv3msg19RecvAncillaryBuffer5drain17h*
.text._ZN6rustix7backend3shm8syscalls10shm_unlink17h*
.text._ZN6rustix7backend3shm8syscalls12get_shm_name17h*
.text._ZN6rustix7backend3shm8syscalls8shm_open17h*
.text._ZN6winnow5token10take_till017h*
.text._ZN6winnow5token10take_till117h*
.text._ZN6x11_dl4link14DynamicLibrary10open_multi17h*
.text._ZN6x11_dl4link14DynamicLibrary6symbol17h*
.text._ZN6x11_dl4xlib4Xlib4open17h*
.text._ZN6x11_dl4xlib4Xlib4open28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN70_$LT$fontdue..math..Geometry$u20$as$u20$ttf_parser..OutlineBuilder$GT$5close17h*
.text._ZN70_$LT$fontdue..math..Geometry$u20$as$u20$ttf_parser..OutlineBuilder$GT$7line_to17h*
.text._ZN70_$LT$fontdue..math..Geometry$u20$as$u20$ttf_parser..OutlineBuilder$GT$7move_to17h*
.text._ZN70_$LT$fontdue..math..Geometry$u20$as$u20$ttf_parser..OutlineBuilder$GT$7quad_to17h*
.text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..hash..Hasher$GT$5write17h*
.text._ZN71_$LT$simon..toolkit..strings..Message$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN71_$LT$std..sync..mpmc..Sender$LT$T$GT$$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN71_$LT$toml_edit..table..Table$u20$as$u20$toml_edit..table..TableLike$GT$4iter17h*
.text._ZN71_$LT$zbus..proxy..ProxyInnerStatic$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN72_$LT$alloc..sync..Weak$LT$T$C$A$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN72_$LT$sys_locale..unix..StdEnv$u20$as$u20$sys_locale..unix..EnvAccess$GT$3get17h*
.text._ZN72_$LT$zbus_names..error_name..ErrorName$u20$as$u20$core..fmt..Display$GT$3fmt17h*
.text._ZN73_$LT$P$u20$as$u20$clap_builder..builder..value_parser..AnyValueParser$GT$10parse_ref_17h*
.text._ZN73_$LT$P$u20$as$u20$clap_builder..builder..value_parser..AnyValueParser$GT$7type_id17h*
.text._ZN73_$LT$async_broadcast..Receiver$LT$T$GT$$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN73_$LT$zvariant..value..ValueVisitor$u20$as$u20$serde_core..de..Visitor$GT$9visit_seq17h*
.text._ZN74_$LT$zbus..match_rule..MatchRule$u20$as$u20$serde_core..ser..Serialize$GT$9serialize17h*
.text._ZN75_$LT$F$u20$as$u20$clap_builder..builder..value_parser..TypedValueParser$GT$9parse_ref17h*
.text._ZN75_$LT$simon..toolkit..graphics..ink..Ink$u20$as$u20$core..cmp..PartialEq$GT$2eq17h*
.text._ZN75_$LT$zbus..message..header..Type$u20$as$u20$serde_core..de..Deserialize$GT$11deserialize17h*
.text._ZN75_$LT$zbus..proxy..SignalStream$u20$as$u20$ordered_stream..OrderedStream$GT$16poll_next_before17h*
.text._ZN75_$LT$zvariant_utils..signature..Signature$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN76_$LT$async_broadcast..Receiver$LT$T$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN76_$LT$kurbo..cubicbez..CubicBez$u20$as$u20$kurbo..param_curve..ParamCurve$GT$10subsegment17h*
.text._ZN76_$LT$zbus..message..fields..Fields$u20$as$u20$serde_core..ser..Serialize$GT$9serialize17h*
.text._ZN77_$LT$async_task..task..Task$LT$T$C$M$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN77_$LT$simon..toolkit..window..reader..Caller$u20$as$u20$core..clone..Clone$GT$5clone17h*
.text._ZN77_$LT$zvariant_utils..signature..Signature$u20$as$u20$core..cmp..PartialEq$GT$2eq17h*
.text._ZN78_$LT$simon..sound..output..Device$u20$as$u20$simon..sound..speaker..Output$GT$4open17h*
.text._ZN79_$LT$alloc..vec..drain..Drain$LT$T$C$A$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN79_$LT$async_task..utils..DropGuard$LT$F$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN79_$LT$std..ffi..os_str..OsString$u20$as$u20$core..convert..From$LT$$RF$T$GT$$GT$4from17h*
.text._ZN79_$LT$toml_edit..document..DocumentMut$u20$as$u20$core..str..traits..FromStr$GT$8from_str17h*
.text._ZN79_$LT$x11rb..xcb_ffi..XCBConnection$u20$as$u20$x11rb..connection..Connection$GT$11generate_id17h*
.text._ZN7calloop3sys12TokenFactory5token17h*
.text._ZN7calloop3sys4Poll3new17h*
.text._ZN7calloop3sys4Poll4poll17h*
.text._ZN7calloop4list22SourceList$LT$Data$GT$12vacant_entry17h*
.text._ZN7calloop7sources4ping7eventfd4Ping4ping17h*
.text._ZN7calloop7sources4ping9make_ping17h*
.text._ZN7fontdue4font4Font10from_bytes28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN7fontdue4font4Font11metrics_raw17h*
.text._ZN7fontdue4math8Geometry4push17h*
.text._ZN7parking5Inner4park17h*
.text._ZN7parking5Inner6unpark17h*
.text._ZN7parking6Parker3new17h*
.text._ZN7polling5epoll6Events13with_capacity17h*
.text._ZN7polling5epoll6Poller3add17h*
.text._ZN7polling6Poller16modify_with_mode17h*
.text._ZN7polling6Poller3new17h*
.text._ZN7polling6Poller4wait17h*
.text._ZN80_$LT$zbus..message..header..EndianSig$u20$as$u20$serde_core..de..Deserialize$GT$11deserialize17h*
.text._ZN81_$LT$simon..toolkit..graphics..shape..Outline$u20$as$u20$core..cmp..PartialEq$GT$2eq17h*
.text._ZN81_$LT$std..io..default_write_fmt..Adapter$LT$T$GT$$u20$as$u20$core..fmt..Write$GT$9write_str17h*
.text._ZN81_$LT$std..thread..lifecycle..Packet$LT$T$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN82_$LT$hashbrown..raw..RawIntoIter$LT$T$C$A$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN82_$LT$simon..games..classic..model..Classic$u20$as$u20$simon..host..game..Model$GT$12flash_period17h*
.text._ZN82_$LT$simon..games..classic..model..Classic$u20$as$u20$simon..host..game..Model$GT$4wake17h*
.text._ZN82_$LT$simon..games..classic..model..Classic$u20$as$u20$simon..host..game..Model$GT$8deadline17h*
.text._ZN82_$LT$simon..games..classic..model..Classic$u20$as$u20$simon..host..game..Model$GT$9interrupt17h*
.text._ZN82_$LT$std..io..buffered..bufreader..BufReader$LT$R$GT$$u20$as$u20$std..io..Read$GT$10read_exact17h*
.text._ZN83_$LT$async_broadcast..Receiver$LT$T$GT$$u20$as$u20$futures_core..stream..Stream$GT$9poll_next17h*
.text._ZN83_$LT$kurbo..cubicbez..CubicBez$u20$as$u20$kurbo..param_curve..ParamCurveExtrema$GT$7extrema9one_coord17h*
.text._ZN83_$LT$unic_langid_impl..LanguageIdentifier$u20$as$u20$core..str..traits..FromStr$GT$8from_str17h*
.text._ZN83_$LT$zvariant_utils..signature..Signature$u20$as$u20$serde_core..ser..Serialize$GT$9serialize17h*
.text._ZN84_$LT$async_broadcast..InactiveReceiver$LT$T$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN84_$LT$zbus..connection..handshake..command..Command$u20$as$u20$core..fmt..Display$GT$3fmt17h*
.text._ZN84_$LT$zbus..message..field_code..FieldCode$u20$as$u20$serde_core..de..Deserialize$GT$11deserialize17h*
.text._ZN84_$LT$zvariant_utils..signature..Signature$u20$as$u20$serde_core..de..Deserialize$GT$11deserialize17h*
.text._ZN85_$LT$alloc..borrow..Cow$LT$str$GT$$u20$as$u20$toml_parser..decoder..StringBuilder$GT$8push_str17h*
.text._ZN85_$LT$zbus..guid..OwnedGuid$u20$as$u20$core..convert..From$LT$zbus..guid..Guid$GT$$GT$4from17h*
.text._ZN85_$LT$zbus..message_stream..MessageStream$u20$as$u20$ordered_stream..OrderedStream$GT$16poll_next_before17h*
.text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN86_$LT$futures_lite..future..PollFn$LT$F$GT$$u20$as$u20$core..future..future..Future$GT$4poll17h*
.text._ZN86_$LT$simon..host..application..Host$u20$as$u20$simon..toolkit..window..Application$GT$14preferred_size17h*
.text._ZN86_$LT$simon..host..application..Host$u20$as$u20$simon..toolkit..window..Application$GT$14scene_is_shown17h*
.text._ZN86_$LT$simon..host..application..Host$u20$as$u20$simon..toolkit..window..Application$GT$5scene17h*
.text._ZN86_$LT$simon..host..application..Host$u20$as$u20$simon..toolkit..window..Application$GT$6handle17h*
.text._ZN86_$LT$simon..host..application..Host$u20$as$u20$simon..toolkit..window..Application$GT$8dressing17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$10needs_sync17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$11read_scores17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$4list17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$4read17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$4sync17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$5claim17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$6append17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$6remove17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$6rename17h*
.text._ZN86_$LT$simon..storage..disk_files..DiskFiles$u20$as$u20$simon..storage..files..Files$GT$7replace17h*
.text._ZN86_$LT$tiny_skia..scan..path_aa..SuperBlitter$u20$as$u20$tiny_skia..blitter..Blitter$GT$6blit_h17h*
.text._ZN87_$LT$T$u20$as$u20$alloc..slice..$LT$impl$u20$$u5b$T$u5d$$GT$..to_vec_in..ConvertVec$GT$6to_vec17h*
.text._ZN87_$LT$simon..host..game..Wiring$LT$M$C$F$C$L$GT$$u20$as$u20$simon..host..game..Parts$GT$4view17h*
.text._ZN87_$LT$simon..host..game..Wiring$LT$M$C$F$C$L$GT$$u20$as$u20$simon..host..game..Parts$GT$5model17h*
.text._ZN87_$LT$simon..host..game..Wiring$LT$M$C$F$C$L$GT$$u20$as$u20$simon..host..game..Parts$GT$7perform17h*
.text._ZN87_$LT$simon..host..game..Wiring$LT$M$C$F$C$L$GT$$u20$as$u20$simon..host..game..Parts$GT$7release17h*
.text._ZN87_$LT$simon..host..game..Wiring$LT$M$C$F$C$L$GT$$u20$as$u20$simon..host..game..Parts$GT$9model_mut17h*
.text._ZN88_$LT$futures_lite..future..Or$LT$F1$C$F2$GT$$u20$as$u20$core..future..future..Future$GT$4poll17h*
.text._ZN88_$LT$ordered_stream..adapters..Next$LT$S$GT$$u20$as$u20$core..future..future..Future$GT$4poll17h*
.text._ZN88_$LT$simon..sound..speaker..MachineSpeaker$u20$as$u20$simon..sound..speaker..Speaker$GT$10is_working17h*
.text._ZN88_$LT$simon..sound..speaker..MachineSpeaker$u20$as$u20$simon..sound..speaker..Speaker$GT$4open17h*
.text._ZN88_$LT$simon..sound..speaker..MachineSpeaker$u20$as$u20$simon..sound..speaker..Speaker$GT$4play17h*
.text._ZN89_$LT$zbus..message..fields..SignatureSerializer$u20$as$u20$serde_core..ser..Serialize$GT$9serialize17h*
.text._ZN8async_io14Async$LT$T$GT$3new17h*
.text._ZN8async_io7reactor11ReactorLock5react17h*
.text._ZN8async_io7reactor6Source10poll_ready17h*
.text._ZN8async_io7reactor7Reactor14process_timers17h*
.text._ZN8async_io7reactor7Reactor17process_timer_ops17h*
.text._ZN8async_io7reactor7Reactor8try_lock17h*
.text._ZN8async_io7reactor7Reactor9insert_io17h*
.text._ZN8blocking7unblock28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN8blocking8Executor5spawn17h*
.text._ZN8blocking8Executor8schedule17h*
.text._ZN8blocking8Executor9grow_pool17h*
.text._ZN8foldhash4seed6global10GlobalSeed9init_slow17h*
.text._ZN8foldhash4seed6global20generate_global_seed17h*
.text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$12get_index_of17h*
.text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$17shift_remove_full17h*
.text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
.text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13insert_unique17h*
.text._ZN8indexmap5inner5entry58_$LT$impl$u20$indexmap..map..entry..Entry$LT$K$C$V$GT$$GT$3new17h*
.text._ZN8simdutf814implementation3x864avx220validate_utf8_compat17h*
.text._ZN8simdutf814implementation7helpers48memcpy_unaligned_nonoverlapping_inline_opt_lt_6417h*
.text._ZN8zvariant10into_value117_$LT$impl$u20$core..convert..From$LT$$RF$zvariant..object_path..ObjectPath$GT$$u20$for$u20$zvariant..value..Value$GT$4from17h*
.text._ZN8zvariant10serialized4data4Data25deserialize_for_signature17h*
.text._ZN8zvariant10serialized4data4Data3new17h*
.text._ZN8zvariant10serialized4data4Data5bytes17h*
.text._ZN8zvariant10serialized4data4Data5slice17h*
.text._ZN8zvariant10serialized4data4Data7new_fds17h*
.text._ZN8zvariant10serialized7written7Written7set_fds17h*
.text._ZN8zvariant11object_path8validate17h*
.text._ZN8zvariant2de15deserialize_any17h*
.text._ZN8zvariant2de27DeserializerCommon$LT$F$GT$10next_slice17h*
.text._ZN8zvariant2de27DeserializerCommon$LT$F$GT$13parse_padding17h*
.text._ZN8zvariant2de27DeserializerCommon$LT$F$GT$21next_const_size_slice17h*
.text._ZN8zvariant3ser15serialized_size17h*
.text._ZN8zvariant3ser23to_writer_for_signature17h*
.text._ZN8zvariant3ser25SerializerCommon$LT$W$GT$11add_padding17h*
.text._ZN8zvariant4dbus29reject_maybe_in_signature_str17h*
.text._ZN8zvariant4dbus2de26ArrayDeserializer$LT$F$GT$12next_element17h*
.text._ZN8zvariant4dbus2de26ArrayDeserializer$LT$F$GT$3new17h*
.text._ZN8zvariant4dbus2de26ArrayDeserializer$LT$F$GT$4next17h*
.text._ZN8zvariant4dbus2de29ArrayMapDeserializer$LT$F$GT$3new17h*
.text._ZN8zvariant4dbus2de30StructureDeserializer$LT$F$GT$3new17h*
.text._ZN8zvariant4dbus3ser22SeqSerializer$LT$W$GT$7end_seq17h*
.text._ZN8zvariant4dbus3ser25StructSerializer$LT$W$GT$24serialize_struct_element17h*
.text._ZN8zvariant5value5Value12try_to_owned17h*
.text._ZN8zvariant5value5Value15value_signature17h*
.text._ZN90_$LT$core..str..iter..Split$LT$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN91_$LT$tracing..instrument..Instrumented$LT$T$GT$$u20$as$u20$core..future..future..Future$GT$4poll17h*
.text._ZN92_$LT$ordered_stream..adapters..Map$LT$S$C$F$GT$$u20$as$u20$ordered_stream..OrderedStream$GT$16poll_next_before17h*
.text._ZN92_$LT$zvariant..dbus..de..ValueDeserializer$LT$F$GT$$u20$as$u20$serde_core..de..SeqAccess$GT$17next_element_seed17h*
.text._ZN93_$LT$calloop..sources..ping..eventfd..PingSource$u20$as$u20$calloop..sources..EventSource$GT$8register17h*
.text._ZN93_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$softbuffer..error..SwResultExt$LT$T$GT$$GT$9swbuf_err17h*
.text._ZN93_$LT$pulseaudio..protocol..command..CommandTag$u20$as$u20$num_traits..cast..FromPrimitive$GT$8from_u6417h*
.text._ZN93_$LT$tinystr..ascii..TinyAsciiStr$LT$_$GT$$u20$as$u20$core..cmp..PartialEq$LT$$RF$str$GT$$GT$2eq17h*
.text._ZN93_$LT$zbus_names..member_name..MemberName$u20$as$u20$core..convert..TryFrom$LT$$RF$str$GT$$GT$8try_from17h*
.text._ZN93_$LT$zcheapstr..str..CheapStr$u20$as$u20$core..convert..From$LT$alloc..string..String$GT$$GT$4from17h*
.text._ZN93_$LT$zvariant..dbus..ser..SeqSerializer$LT$W$GT$$u20$as$u20$serde_core..ser..SerializeSeq$GT$17serialize_element17h*
.text._ZN94_$LT$std..sync..poison..rwlock..RwLockWriteGuard$LT$T$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN95_$LT$alloc..string..String$u20$as$u20$core..iter..traits..collect..FromIterator$LT$char$GT$$GT$9from_iter17h*
.text._ZN95_$LT$ordered_stream..adapters..FromFuture$LT$F$GT$$u20$as$u20$ordered_stream..OrderedStream$GT$16poll_next_before17h*
.text._ZN95_$LT$std..io..cursor..Cursor$LT$alloc..vec..Vec$LT$u8$C$A$GT$$GT$$u20$as$u20$std..io..Write$GT$9write_all17h*
.text._ZN95_$LT$x11rb_protocol..protocol..xproto..Setup$u20$as$u20$x11rb_protocol..x11_utils..TryParse$GT$9try_parse17h*
.text._ZN96_$LT$tiny_skia..edge_builder..PathEdgeIter$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN96_$LT$zvariant..dbus..de..StructureDeserializer$LT$F$GT$$u20$as$u20$serde_core..de..SeqAccess$GT$17next_element_seed17h*
.text._ZN97_$LT$tiny_skia_path..path..PathSegmentsIter$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h*
.text._ZN98_$LT$futures_util..stream..stream..fuse..Fuse$LT$S$GT$$u20$as$u20$futures_core..stream..Stream$GT$9poll_next17h*
.text._ZN98_$LT$x11rb..xcb_ffi..XCBConnection$LT$Conn$GT$$u20$as$u20$x11rb..connection..RequestConnection$GT$11parse_error17h*
.text._ZN98_$LT$x11rb..xcb_ffi..XCBConnection$LT$Conn$GT$$u20$as$u20$x11rb..connection..RequestConnection$GT$21extension_information17h*
.text._ZN98_$LT$x11rb..xcb_ffi..XCBConnection$LT$Conn$GT$$u20$as$u20$x11rb..connection..RequestConnection$GT$23send_request_with_reply17h*
.text._ZN98_$LT$x11rb..xcb_ffi..XCBConnection$LT$Conn$GT$$u20$as$u20$x11rb..connection..RequestConnection$GT$26send_request_without_reply17h*
.text._ZN99_$LT$alloc..collections..btree..map..IntoIter$LT$K$C$V$C$A$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN99_$LT$clap_builder..builder..styled_str..StyledStr$u20$as$u20$core..convert..From$LT$$RF$str$GT$$GT$4from17h*
.text._ZN99_$LT$tiny_skia..pipeline..blitter..RasterPipelineBlitter$u20$as$u20$tiny_skia..blitter..Blitter$GT$11blit_anti_h17h*
.text._ZN99_$LT$tiny_skia..pipeline..blitter..RasterPipelineBlitter$u20$as$u20$tiny_skia..blitter..Blitter$GT$9blit_rect17h*
.text._ZN99_$LT$zbus..connection..pending_method_calls..PendingMethodCall$u20$as$u20$core..ops..drop..Drop$GT$4drop17h*
.text._ZN9getrandom8backends27linux_android_with_fallback4init17h*
.text._ZN9hashbrown11rustc_entry62_$LT$impl$u20$hashbrown..map..HashMap$LT$K$C$V$C$S$C$A$GT$$GT$11rustc_entry17h*
.text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$12contains_key17h*
.text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$3get17h*
.text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
.text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$7get_mut17h*
.text._ZN9hashbrown3raw13RawTableInner16drop_inner_table17h*
.text._ZN9hashbrown3raw13RawTableInner17new_uninitialized17h*
.text._ZN9hashbrown3raw13RawTableInner22fallible_with_capacity17h*
.text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$12remove_entry17h*
.text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14insert_no_grow17h*
.text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
.text._ZN9once_cell3imp17OnceCell$LT$T$GT$10initialize17h*
.text._ZN9once_cell3imp17OnceCell$LT$T$GT$10initialize28_$u7b$$u7b$closure$u7d$$u7d$17h*
.text._ZN9once_cell3imp18initialize_or_wait17h*
.text._ZN9tiny_skia10alpha_runs9AlphaRuns9break_run17h*
.text._ZN9tiny_skia12edge_builder16BasicEdgeBuilder10push_cubic17h*
.text._ZN9tiny_skia12edge_builder16BasicEdgeBuilder9push_line17h*
.text._ZN9tiny_skia12edge_builder16BasicEdgeBuilder9push_quad17h*
.text._ZN9tiny_skia12edge_clipper11EdgeClipper9clip_line17h*
.text._ZN9tiny_skia13path_geometry13chop_cubic_at17h*
.text._ZN9tiny_skia4edge8LineEdge6update17h*
.text._ZN9tiny_skia4mask4Mask9fill_path17h*
.text._ZN9tiny_skia4scan4path14fill_path_impl17h*
.text._ZN9tiny_skia4scan7path_aa12SuperBlitter5flush17h*
.text._ZN9tiny_skia4scan7path_aa9fill_path17h*
.text._ZN9tiny_skia8pipeline21RasterPipelineBuilder7compile17h*
.text._ZN9tiny_skia8pipeline4lowp12lerp_1_float17h*
.text._ZN9tiny_skia8pipeline4lowp13store_u8_tail17h*
.text._ZN9tiny_skia8pipeline4lowp13uniform_color17h*
.text._ZN9tiny_skia8pipeline4lowp16load_dst_u8_tail17h*
.text._ZN9tiny_skia8pipeline4lowp5start17h*
.text._ZN9tiny_skia8pipeline7blitter21RasterPipelineBlitter8new_mask17h*
.text._ZN9tiny_xlib3ffi12load_library17h*
.text._ZN9tiny_xlib4XLIB15__CTOR_FUNCTION21__CTOR_FUNCTION_INNER17h*
.text._ZN9toml_edit10raw_string9RawString6despan17h*
.text._ZN9toml_edit3key3Key6despan17h*
.text._ZN9toml_edit4item4Item6despan17h*
.text._ZN9toml_edit4repr5Decor6despan17h*
.text._ZN9toml_edit5table5Table4iter17h*
.text._ZN9toml_edit6parser14parse_document17h*
.text._ZN9toml_edit6parser3key5State9close_key17h*
.text._ZN9toml_edit6parser3key6on_key17h*
.text._ZN9toml_edit6parser5value9on_scalar17h*
.text._ZN9toml_edit6parser8document12descend_path17h*
.text._ZN9toml_edit6parser8document5State12finish_table17h*
.text._ZN9zcheapstr3str8CheapStr10into_owned17h*
.text._ZN9zcheapstr3str8CheapStr8to_owned17h*
) } } INSERT AFTER .text;
SECTIONS { .rodata.tables : { *(
.rodata._ZN11encoding_rs* .rodata._ZN8harfrust* .rodata._ZN17unicode_linebreak* .rodata._ZN7zlib_rs*
) } } INSERT AFTER .eh_frame_hdr;
